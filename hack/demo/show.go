package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"text/tabwriter"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

var childResources = []cluster.Resource{
	cluster.IstioGateways, cluster.Gateways, cluster.Certificates,
	cluster.VirtualServices, cluster.DestinationRules, cluster.ServiceEntries, cluster.HTTPRoutes,
}

func showChildren(c *cluster.Cluster) {
	var table strings.Builder
	table.WriteString("\nFROM\tTHE OPERATOR MADE\n")
	for _, owner := range append(c.List(cluster.Domains, ""), c.List(cluster.DomainServices, "")...) {
		from := owner.GetKind() + " " + owner.Key()
		for _, r := range childResources {
			for _, child := range c.Children(r, owner) {
				fmt.Fprintf(&table, "%s\t%s.%s %s\n", from, child.GetKind(), r.Group, child.Key())
				from = ""
			}
		}
	}
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	_, _ = w.Write([]byte(table.String()))
	_ = w.Flush()
}

func showStatus(t cluster.T, binary, kubeconfig string) {
	fmt.Println("\n$ homelab-operator status -A")
	cmd := exec.Command(binary, "status", "-A", "--kubeconfig", kubeconfig)
	cmd.Stdout = os.Stdout
	cmd.Stderr = os.Stderr
	// It exits 1 because of the broken site.
	if err := cmd.Run(); err != nil && cmd.ProcessState.ExitCode() != 1 {
		t.Fatalf("homelab-operator status: %v", err)
	}
}
