package status

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"homelab.internal/homelab-operator/internal/diagnosis"
	"homelab.internal/homelab-operator/internal/terminal"
)

// printJSON also escapes what JSON allows and a terminal would act on.
func printJSON(w io.Writer, found result) error {
	data, err := json.Marshal(found, jsontext.WithIndent("  "))
	if err != nil {
		return err
	}
	p := newPage(w)
	for line := range strings.SplitSeq(string(data), "\n") {
		p.row(line)
	}
	return p.Flush()
}

func printText(w io.Writer, q *query, found result) error {
	p := newPage(w)
	switch {
	case len(found.Items) == 0:
		p.row("No " + q.what() + " " + q.where() + q.elsewhere() + ".")
	case q.name == "":
		p.overview(found.Items)
		p.notes(found.Items)
	default:
		for i, report := range found.Items {
			if i > 0 {
				p.row()
			}
			p.chain(report)
		}
	}
	for _, warning := range found.Warnings {
		p.row()
		p.row("Left out: " + warning + ".")
	}
	return p.Flush()
}

// A page aligns the cells of neighbouring rows. All output passes through row.
type page struct{ *tabwriter.Writer }

func newPage(w io.Writer) page { return page{tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)} }

func (p page) row(cells ...string) {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	for i, cell := range cells {
		cells[i] = terminal.Line(strings.ReplaceAll(cell, "\n", " "))
	}
	_, _ = fmt.Fprintln(p, strings.Join(cells, "\t")) // a closed output shows in Flush
}

// overview gives each cause once, since one certificate can break every site.
func (p page) overview(reports []diagnosis.Report) {
	type sameCause struct {
		Name, Object, Message, Fix string
		State                      diagnosis.State
	}
	var causes []sameCause
	affected := map[sameCause][]diagnosis.Report{}
	p.row("STATE", "KIND", "NAMESPACE", "NAME", "URL")
	for _, r := range reports {
		p.row(string(r.State), r.Kind, r.Namespace, r.Name, cmp.Or(r.URL, "-"))
		if r.State == diagnosis.OK {
			continue
		}
		l := r.Links[slices.IndexFunc(r.Links, func(l diagnosis.Link) bool { return l.State == r.State })]
		cause := sameCause{Name: l.Name, Object: l.Object, Message: l.Message, Fix: l.Fix, State: l.State}
		if affected[cause] == nil {
			causes = append(causes, cause)
		}
		affected[cause] = append(affected[cause], r)
	}
	for _, cause := range causes {
		p.row()
		p.row(fmt.Sprintf("%s: %s at %s", titles(affected[cause]), cause.State, cause.Name))
		p.row("  " + cause.Message)
		if cause.Fix != "" {
			p.row("  Fix: " + cause.Fix)
		}
	}
}

// notes gives each once, too.
func (p page) notes(reports []diagnosis.Report) {
	var notes []string
	affected := map[string][]diagnosis.Report{}
	for _, r := range reports {
		for _, l := range r.Links {
			for _, note := range l.Notes {
				if affected[note] == nil {
					notes = append(notes, note)
				}
				affected[note] = append(affected[note], r)
			}
		}
	}
	for _, note := range notes {
		p.row()
		p.row(titles(affected[note]) + ": note")
		p.row("  " + note)
	}
}

func (p page) chain(r diagnosis.Report) {
	p.row(title(r) + ": " + string(r.State))
	if r.URL != "" {
		p.row(r.URL)
	}
	p.row()
	for _, l := range r.Links {
		message := l.Message
		if l.State == diagnosis.OK && l.Object != "" {
			message = l.Object + ": " + message // a complaint names its object
		}
		p.row("  "+string(l.State), l.Name, message)
		if l.Fix != "" {
			p.row("", "", "Fix: "+l.Fix)
		}
		for _, note := range l.Notes {
			p.row("", "", "Note: "+note)
		}
	}
}

func title(r diagnosis.Report) string { return r.Kind + " " + r.Namespace + "/" + r.Name }

func titles(reports []diagnosis.Report) string {
	if len(reports) == 1 {
		return title(reports[0])
	}
	return fmt.Sprintf("%s and %d more", title(reports[0]), len(reports)-1)
}
