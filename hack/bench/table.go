package main

import (
	"fmt"
	"os"
	"slices"
)

const smallInstall = 30

// turns has each wanted side once for every round. The order rotates, so that none always follows the same other.
func (b *bench) turns(sides []side) (order []side) {
	sides = slices.DeleteFunc(slices.Clone(sides), func(s side) bool { return !b.sides[s] })
	for round := range b.rounds {
		for i := range sides {
			order = append(order, sides[(round+i)%len(sides)])
		}
	}
	return order
}

func (b *bench) interleave(sides []side, l layout, n int, scenario func(*run)) results {
	all := results{}
	for _, s := range b.turns(sides) {
		all[s] = append(all[s], b.measure(job{side: s, layout: l, n: n}, scenario))
	}
	return all
}

func (b *bench) table() {
	all := b.interleave(allSides, hosts, b.n, func(r *run) {
		r.backlog()
		if r.side == floor {
			return
		}
		r.restart()
		r.createAtRest()
		r.rename()
		binary, err := os.Stat(r.binary)
		check(r.t, err)
		r.figures[binarySize] = float64(binary.Size()) / (1 << 20)
	})
	row := all.rowPrinter(allSides...)
	peerTimes := func(label string, f figure, limit float64) { row(label, f, atMost(all.ratio(f, peer), limit, "peer")) }
	counted := func(label string, f figure, limit float64) { row(label, f, count(all.values(ours, f), limit)) }
	own := func(f, to figure) float64 { return median(all.values(ours, f)) / median(all.values(ours, to)) }

	printTable(fmt.Sprintf("%d DomainServices, median of %d (range)", b.n, b.rounds), []string{"Ours", "Peer", "Floor"}, func() {
		row("Backlog, start to all Ready (s)", backlogTime, atMost(all.ratio(backlogTime, floor), 1.15, "floor"))
		atMost(all.ratio(backlogTime, peer), 0.9, "peer").print("The same, against the peer", "", "", "")
		peerTimes("CPU for the backlog (s)", backlogCPU, 0.5)
		row("The API server's CPU for it (s)", backlogServerCPU, all.toPeer(backlogServerCPU))
		peerTimes("Peak resident memory (MiB)", peak, 0.55)
		counted("Writes per new object", backlogWrites, 3)
		counted("Events in the backlog", backlogEvents, 60)
		row("Writes for the Domain itself", backlogOtherWrites, verdict{})
		counted("Writes per object in a rename", renameWrites, 2)
		counted("Writes in a restart", restartWrites, 0)
		peerTimes("CPU for a restart (s)", restartCPU, 0.4)
		peerTimes("One create at rest, to Ready (ms)", createRest, 1)
		row("One create during the rename (ms)", createBusy, atMost(own(createBusy, createRest), 5, "at rest"))
		row("The rename, under those creates (s)", renameTime, atMost(own(renameTime, backlogTime), 1.5, "backlog"))
		peerTimes("Binary, stripped (MiB)", binarySize, 0.6)
	})
}

func (b *bench) small() {
	all := b.interleave([]side{ours, peer}, hosts, smallInstall, (*run).backlog)
	row := all.rowPrinter(ours, peer)
	printTable(fmt.Sprintf("%d DomainServices, median of %d (range)", smallInstall, b.rounds), []string{"Ours", "Peer"}, func() {
		row("Peak resident memory (MiB)", peak, atMost(all.ratio(peak, peer), 0.55, "peer"))
		row("At rest, without the binary's own pages (MiB)", restingPrivate, all.toPeer(restingPrivate))
	})
}
