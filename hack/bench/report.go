package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// A verdict is a row's last three cells: the ratio, the target, and whether it is met.
type verdict struct{ ratio, target, result string }

func judge(measured, met bool) string {
	switch {
	case !measured:
		return "not measured"
	case met:
		return "met"
	}
	return "**missed**"
}

func atMost(ratio, limit float64, of string) verdict {
	return verdict{ratio: number(ratio), target: fmt.Sprintf("≤ %v × %s", limit, of), result: judge(!math.IsNaN(ratio), ratio <= limit)}
}

func under(value, limit float64) verdict {
	return verdict{target: fmt.Sprint("< ", limit), result: judge(!math.IsNaN(value), value < limit)}
}

// count must hold in every round, since a median would hide a stray write.
func count(values []float64, limit float64) verdict {
	target := fmt.Sprint("≤ ", limit)
	if limit == 0 {
		target = "0"
	}
	over := slices.ContainsFunc(values, func(v float64) bool { return v > limit })
	return verdict{ratio: "", target: target, result: judge(len(values) > 0, !over)}
}

func printRow(cells ...string) { fmt.Printf("| %s |\n", strings.Join(cells, " | ")) }

// printTable prints a Markdown table's head, has rows print the rest, and ends it.
func printTable(title string, columns []string, rows func()) {
	columns = append(append([]string{title}, columns...), "Ratio", "Target", "Result")
	printRow(columns...)
	fmt.Println("|" + strings.Repeat("---|", len(columns)))
	rows()
	fmt.Println()
}

func (v verdict) print(cells ...string) { printRow(append(cells, v.ratio, v.target, v.result)...) }

// rowPrinter prints one figure for each of the sides.
func (r results) rowPrinter(sides ...side) func(string, figure, verdict) {
	return func(label string, f figure, v verdict) {
		cells := []string{label}
		for _, s := range sides {
			cells = append(cells, spread(r.values(s, f)))
		}
		v.print(cells...)
	}
}

// toPeer is the verdict of a row that has no target.
func (r results) toPeer(f figure) verdict { return verdict{ratio: number(r.ratio(f, peer))} }
