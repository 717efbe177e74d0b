// Package render is the command of that name.
package render

import (
	"context"
	"io"

	"k8s.io/apimachinery/pkg/util/validation"

	"homelab.internal/homelab-operator/internal/cli"
	"homelab.internal/homelab-operator/internal/manifest"
	"homelab.internal/homelab-operator/internal/render"
	"homelab.internal/homelab-operator/internal/site"
)

const usage = `Usage: homelab-operator render -f FILE|DIR|- [flags]

Prints the objects that the operator would write for the Domains and DomainServices in the input,
and fails on what the schema or the operator would refuse. It needs no cluster: Services, Gateways and
gateway Deployments in the input stand for it, and comments at the top say what else was assumed.`

// Command runs `homelab-operator render`.
func Command(ctx context.Context, args []string, stdout io.Writer) error {
	flags := cli.Flags(usage, stdout)
	paths := flags.StringArrayP("filename", "f", nil, "`path` of a YAML or JSON file, a directory tree, or - for standard input; may be repeated")
	namespace := flags.StringP("namespace", "n", "default", "`name` of the namespace for objects that have none")
	variables := manifest.Variables{}
	flags.Func("var", "a value for one of Flux's ${VARIABLES}, as `NAME=VALUE`; may be repeated", variables.Set)
	group := cli.GroupFlag(flags)
	clusterDomain := cli.ClusterDomainFlag(flags)
	// A shell makes several arguments of -f *.yaml.
	if err := cli.Parse(flags, args, len(args)); err != nil {
		return err
	}
	if len(*paths) == 0 {
		return cli.Usage("name the input with -f FILE, -f DIR or -f -")
	}
	if len(validation.IsDNS1123Label(*namespace)) > 0 {
		return cli.Usage("%q is not the name of a namespace", *namespace)
	}
	var out []byte
	err := cli.Interruptible(ctx, func() (err error) {
		out, err = render.Files(site.NewEnv(*group, *clusterDomain), *namespace, variables, append(*paths, flags.Args()...)...)
		return err
	})
	if err != nil {
		return err
	}
	_, err = stdout.Write(out)
	return err
}
