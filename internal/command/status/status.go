// Package status is the command that prints the diagnosis of sites.
package status

import (
	"cmp"
	"context"
	"io"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/validation"

	"homelab.internal/homelab-operator/internal/cli"
	"homelab.internal/homelab-operator/internal/diagnosis"
	"homelab.internal/homelab-operator/internal/diagnosis/probe"
	"homelab.internal/homelab-operator/internal/kinds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

const usage = `Usage: homelab-operator status [NAME] [flags]

Says how each Domain and DomainService stands, and for those that do not work, why and what to do.
With --all-routes, or where those kinds are not installed, also each HTTPRoute, Ingress, VirtualService and IngressRoute.
With a NAME, namespace/name or address, it shows the whole chain from the gateway to the Pods.
It only reads, and exits with 1 if anything is broken.`

const timeout = 2 * time.Minute

// Command runs `homelab-operator status`.
func Command(ctx context.Context, args []string, stdout io.Writer) error {
	flags := cli.Flags(usage, stdout)
	namespace := flags.StringP("namespace", "n", "", "`name` of the namespace (default: the context's)")
	all := flags.BoolP("all-namespaces", "A", false, "look in all namespaces")
	output := flags.StringP("output", "o", "text", "`format`: text or json")
	allRoutes := flags.Bool("all-routes", false, "also the sites of routes that others made")
	newProber := probe.Flags(flags, "probe", "also send each site a GET, and check its DNS, connection, TLS and answer")
	cluster := cli.ClusterFlags(flags)
	group := cli.GroupFlag(flags)
	clusterDomain := cli.ClusterDomainFlag(flags)
	if err := cli.Parse(flags, args, 1); err != nil {
		return err
	}
	if *output != "text" && *output != "json" {
		return cli.Usage("--output must be text or json, not %q", *output)
	}
	if *namespace != "" && len(validation.IsDNS1123Label(*namespace)) > 0 {
		return cli.Usage("%q is not the name of a namespace", *namespace)
	}
	prober, err := newProber()
	if err != nil {
		return err
	}
	config, current, err := cluster.Connect(ctx)
	if err != nil {
		return err
	}
	client, err := resources.NewClient(config)
	if err != nil {
		return err
	}
	reading, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	registry := resources.NewRegistry(reading, client, resources.Options{ListOnce: true})
	q := &query{
		exam:      diagnosis.New(registry, *group, *clusterDomain).Examine(reading, nil),
		kinds:     kinds.Definitions(site.NewEnv(*group, *clusterDomain)),
		needsOurs: flags.Changed("api-group"),
		allRoutes: *allRoutes,
		mayWiden:  *namespace == "",
	}
	if !*all {
		q.namespace = cmp.Or(*namespace, current)
	}
	q.setName(flags.Arg(0))

	found, err := q.run(reading)
	if err != nil {
		return err
	}
	if prober != nil {
		if err := probeAll(ctx, prober, found.Items); err != nil {
			return err
		}
	}
	if *output == "json" {
		err = printJSON(stdout, found)
	} else {
		err = printText(stdout, q, found)
	}
	if err == nil && slices.ContainsFunc(found.Items, func(r diagnosis.Report) bool { return r.State == diagnosis.Broken }) {
		return cli.ErrReported
	}
	return err
}
