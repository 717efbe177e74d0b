package main

import (
	"net/http"
	"slices"
	"time"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

const (
	createsAtRest   = 31
	createsInRename = 11
	// restBetween lets the last create's echoes and Event pass before the next.
	restBetween = 20 * time.Millisecond
)

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// backlog starts the side on its waiting services, and leaves it running and at rest.
func (r *run) backlog() {
	before := r.writes()
	r.settle()
	server := r.cpuOf(r.cluster.APIServerPID())
	began := time.Now()
	if r.side == floor {
		check(r.t, each(r.n, func(i int) error {
			return r.api.writeDirectly(serviceName(i), r.tracker.service(serviceName(i)).uid)
		}))
	} else {
		r.start()
	}
	r.figures[backlogTime] = r.awaitAllReady().Sub(began).Seconds()
	r.figures[backlogServerCPU] = (r.cpuOf(r.cluster.APIServerPID()) - server).Seconds()
	made := r.finalWrites().minus(before)
	r.figures[backlogWrites] = made.services / float64(r.n)
	if r.side != floor {
		r.figures[backlogCPU] = r.cpu().Seconds()
		r.figures[backlogPeak] = r.peak()
		r.figures[peak] = r.peak()
		r.figures[restingPrivate] = r.memory("RssAnon")
		r.figures[backlogEvents] = made.events
		r.figures[backlogOtherWrites] = made.domains
	}
	r.verify()
}

// restart replaces the process. Its CPU includes one create, which proves that the new process is at work.
func (r *run) restart() {
	r.stop()
	before := r.writes()
	r.start()
	r.settle()
	r.figures[restartWrites] = r.writes().minus(before).total()
	r.createOne()
	r.settle()
	r.figures[restartCPU] = r.cpu().Seconds()
	r.figures[restartPeak] = r.peak()
	r.figures[peak] = max(r.figures[peak], r.peak())
}

// createOne returns the milliseconds from the request for a new service until it is seen Ready.
func (r *run) createOne() float64 {
	name := serviceName(r.created)
	manifest := r.layout.serviceManifest(r.created)
	r.created++
	began := time.Now()
	check(r.t, r.api.create(cluster.DomainServices, namespace, manifest))
	return milliseconds(r.await(name+" to be Ready", func(p *progress) bool { return p.services[name].ready }).Sub(began))
}

func (r *run) createAtRest() {
	latencies := make([]float64, createsAtRest)
	for i := range latencies {
		latencies[i] = r.createOne()
		time.Sleep(restBetween)
	}
	r.figures[createRest] = median(latencies)
}

// rename changes the Domain's hostname, and creates services at even steps of its progress, so that each meets it at full speed.
func (r *run) rename() {
	before := r.writes()
	existing := r.created
	r.settle()
	began := time.Now()
	check(r.t, r.api.send(http.MethodPatch, pathOf(cluster.Domains, namespace, domainName(0)),
		`[{"op":"replace","path":"/spec/hostname","value":"renamed.test"}]`))
	var latencies []float64
	for i := range createsInRename {
		mark := 1 + existing*(i+1)/(createsInRename+3) // the last leaves time to finish under load
		r.await("the rename to advance", func(p *progress) bool { return p.moved >= mark })
		if i > 0 && r.tracker.counts().moved >= existing {
			break
		}
		latencies = append(latencies, r.createOne())
	}
	r.await("the rename to end", func(p *progress) bool { return p.moved >= existing })
	r.figures[renameTime] = r.tracker.counts().lastMoved.Sub(began).Seconds()
	r.figures[createBusy] = median(latencies)
	r.figures[createBusyWorst] = slices.Max(latencies)
	r.figures[createsBusy] = float64(len(latencies))
	made := r.finalWrites().minus(before)
	r.figures[renameWrites] = (made.services - 3*float64(len(latencies))) / float64(existing)
	r.figures[renameEvents] = made.events
	r.figures[peak] = max(r.figures[peak], r.peak())
	r.verify()
}

// recreate deletes the Domain, waits until every service says so, and makes it again.
func (r *run) recreate() {
	began := time.Now()
	spent := r.cpu()
	check(r.t, r.api.send(http.MethodDelete, pathOf(cluster.Domains, namespace, domainName(0)), ""))
	r.await("all to miss their Domain", func(p *progress) bool { return p.ready == 0 })
	check(r.t, r.api.create(cluster.Domains, namespace, r.layout.domainManifest(0)))
	r.figures[recreateTime] = r.awaitAllReady().Sub(began).Seconds()
	r.settle()
	r.figures[recreateCPU] = (r.cpu() - spent).Seconds()
	r.figures[recreatePeak] = r.peak()
	r.verify()
}
