package main

import "fmt"

// large measures each side at N right before 10 × N, or a machine that changes speed would pass for growth.
func (b *bench) large() {
	scenario := func(r *run) {
		r.backlog()
		if r.side != floor {
			r.restart()
		}
	}
	base := results{}
	all := results{}
	for _, s := range b.turns(allSides) {
		base[s] = append(base[s], b.measure(job{side: s, layout: hosts, n: b.n}, scenario))
		all[s] = append(all[s], b.measure(job{side: s, layout: hosts, n: tenfold * b.n}, scenario))
	}

	growth := func(s side, f figure) float64 { return median(all.values(s, f)) / median(base.values(s, f)) }
	growthRow := func(what string, f figure, v verdict) {
		v.print(fmt.Sprintf("Growth from %d in %s", b.n, what), number(growth(ours, f)), number(growth(peer, f)), number(growth(floor, f)))
	}
	row := all.rowPrinter(allSides...)
	printTable(fmt.Sprintf("%d DomainServices, median of %d (range)", tenfold*b.n, b.rounds), []string{"Ours", "Peer", "Floor"}, func() {
		row("Peak resident memory (MiB)", peak, atMost(all.ratio(peak, peer), 0.45, "peer"))
		row("Backlog, start to all Ready (s)", backlogTime, all.toPeer(backlogTime))
		row("CPU for the backlog (s)", backlogCPU, all.toPeer(backlogCPU))
		row("CPU for a restart (s)", restartCPU, all.toPeer(restartCPU))
		growthRow("memory", peak, atMost(growth(ours, peak), growthLimit, "smaller"))
		growthRow("CPU", backlogCPU, atMost(growth(ours, backlogCPU), growthLimit, "smaller"))
		growthRow("time", backlogTime, atMost(growth(ours, backlogTime)/growth(floor, backlogTime), 1, "the floor's"))
	})
}
