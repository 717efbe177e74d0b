package gateways

import (
	"fmt"
	"net/netip"
	"strings"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// Each lab has its back ends on an address of its own, so that each can use port 443.
var (
	firstAddress = netip.MustParseAddr("192.0.2.100")
	lastAddress  = netip.MustParseAddr("192.0.2.254")

	freeAddresses = func() chan netip.Addr {
		free := make(chan netip.Addr, 256)
		for ip := firstAddress; ip.Compare(lastAddress) <= 0; ip = ip.Next() {
			free <- ip
		}
		return free
	}()
)

func borrowAddress(t cluster.T) netip.Addr {
	ip := <-freeAddresses
	t.Cleanup(func() { freeAddresses <- ip })
	return ip
}

func deviceName(ip netip.Addr) string { return fmt.Sprintf("device-%d.example.com", ip.As4()[3]) }

// Hosts is an /etc/hosts in which every lab's $DEVICE_NAME is found.
func Hosts() string {
	lines := []string{"127.0.0.1 localhost"}
	for ip := firstAddress; ip.Compare(lastAddress) <= 0; ip = ip.Next() {
		lines = append(lines, ip.String()+" "+deviceName(ip))
	}
	return strings.Join(lines, "\n") + "\n"
}
