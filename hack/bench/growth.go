package main

import (
	"fmt"
	"slices"
)

const (
	tenfold     = 10
	growthLimit = 11
)

// shared measures a job at most once, whichever parts need it: large runs take minutes.
func (b *bench) shared(j job) sample {
	if b.once[j] == nil {
		b.once[j] = b.measure(j, func(r *run) {
			r.backlog()
			r.restart()
			if b.parts["recreate"] && j.layout == hosts {
				r.recreate()
			}
		})
	}
	return b.once[j]
}

type shape struct {
	part, label     string
	layout          layout
	time, cpu, peak figure
}

func (b *bench) growth() {
	shapes := slices.DeleteFunc([]shape{
		{part: string(hosts), label: "A host each", layout: hosts, time: backlogTime, cpu: backlogCPU, peak: peak},
		{part: string(paths), label: "One host, by path", layout: paths, time: backlogTime, cpu: backlogCPU, peak: peak},
		{part: string(domains), label: fmt.Sprint(manyDomains, " Domains"), layout: domains, time: backlogTime, cpu: backlogCPU, peak: peak},
		{part: "recreate", label: "Domain deleted and made again", layout: hosts, time: recreateTime, cpu: recreateCPU, peak: recreatePeak},
	}, func(s shape) bool { return !b.parts[s.part] })
	if len(shapes) == 0 {
		return
	}
	// Measure first, so that no line of progress lands inside the table.
	samples := make([][2]sample, len(shapes))
	for i, s := range shapes {
		samples[i] = [2]sample{b.shared(job{side: ours, layout: s.layout, n: b.n}), b.shared(job{side: ours, layout: s.layout, n: tenfold * b.n})}
	}
	printTable("Growth, one run each", []string{fmt.Sprint(b.n, " services"), fmt.Sprint(tenfold*b.n, " services")}, func() {
		for i, s := range shapes {
			base := samples[i][0]
			grown := samples[i][1]
			row := func(what string, f figure) {
				atMost(grown[f]/base[f], growthLimit, "smaller").print(s.label+": "+what, number(base[f]), number(grown[f]))
			}
			row("time (s)", s.time)
			row("CPU (s)", s.cpu)
			row("peak memory (MiB)", s.peak)
		}
	})
}
