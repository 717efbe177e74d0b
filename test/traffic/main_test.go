package traffic

import (
	"crypto/x509"
	"fmt"
	"net/netip"
	"os"
	"os/exec"
	"runtime"
	"testing"

	"homelab.internal/homelab-operator/test/cluster"
	"homelab.internal/homelab-operator/test/gateways"
	"homelab.internal/homelab-operator/test/oauth2proxy"
)

const (
	issuer = "letsencrypt" // The name that examples/ uses; here it is a CA of the test's own.
	// stage tells a copy of this binary what to do inside its namespace.
	stage = "TRAFFIC_TEST_STAGE"
)

// backendIP exists only in the test's network namespace. EndpointSlices refuse loopback addresses.
var backendIP = netip.MustParseAddr("192.0.2.10")

var (
	shared   *cluster.Cluster
	operator *cluster.Operator
	roots    = x509.NewCertPool()
	// publicCA is among the system's roots, as Traefik sees them.
	publicCA *cluster.CA
)

func TestMain(m *testing.M) {
	os.Exit(cluster.Main(func(t cluster.T) {
		if os.Getenv(stage) == "" {
			enterNamespace(t)
			return
		}
		if err := configureNetwork(); err != nil {
			t.Fatalf("%v", err)
		}
		if err := replaceHosts(gateways.Hosts() + signInHosts()); err != nil {
			t.Fatalf("replacing /etc/hosts: %v", err)
		}
		if os.Getenv(stage) == "probe" {
			return
		}
		shared = cluster.Start(t, cluster.Options{CRDs: []cluster.CRDSet{cluster.Ours}})
		roots.AppendCertsFromPEM(shared.StartCertManager(issuer))
		publicCA = cluster.NewCA(t, "a public CA")
		shared.StartTraefik(cluster.TraefikOptions{
			Ports:                     []int{80, 443, 8000, 8443},
			CRDProvider:               true,
			AllowExternalNameServices: true,
			AllowCrossNamespace:       true,
			SystemRoots:               publicCA.PEM,
		})
		if oauth2proxy.Installed() {
			identityProvider = oauth2proxy.Start(t, shared, signInAddress, "test", "family.example.com")
		}
		shared.Deploy(gateways.Components...)
		operator = shared.StartOperator(cluster.OperatorOptions{})
		if m.Run() != 0 {
			t.Errorf("The logs of the operator, Traefik and cert-manager follow.")
		}
	}))
}

func enterNamespace(t cluster.T) {
	if err := missingTool(); err != nil {
		if os.Getenv("REQUIRE_TOOLS") == "1" {
			t.Fatalf("The traffic tests cannot run: %v.", err)
		}
		t.Logf("Skipping the traffic tests: %v.", err)
		return
	}
	cluster.Prefetch(t, true)
	cluster.PrefetchTraefik(t)
	cluster.PrefetchControllerManager(t)
	runtime.LockOSThread() // The copy is killed when the thread that started it ends.
	cmd, err := isolatedCopy("run")
	if err == nil {
		cmd.Stdout = os.Stdout
		cmd.Stderr = os.Stderr
		err = cmd.Run()
	}
	if err != nil {
		t.Fatalf("traffic tests: %v", err)
	}
}

func missingTool() error {
	if _, err := exec.LookPath("traefik"); err != nil {
		return fmt.Errorf("traefik is not on PATH")
	}
	probe, err := isolatedCopy("probe")
	if err == nil {
		err = probe.Run()
	}
	if err != nil {
		return fmt.Errorf("they need a user, network and mount namespace (%w)", err)
	}
	return nil
}

func isolatedCopy(next string) (*exec.Cmd, error) {
	cmd := exec.Command(os.Args[0], os.Args[1:]...)
	cmd.Env = append(cmd.Environ(), stage+"="+next)
	return cmd, isolate(cmd)
}
