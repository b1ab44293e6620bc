package web

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
)

// networkHost returns this machine's address for other devices, or localhost if it has none.
func networkHost() string {
	var addresses []netip.Addr
	cards, _ := net.Interfaces() // without them, localhost still works
	for _, card := range cards {
		// A bridge with no container is not running, and a VPN is point-to-point.
		if card.Flags&net.FlagRunning == 0 || card.Flags&net.FlagPointToPoint != 0 {
			continue
		}
		own, _ := card.Addrs()
		for _, each := range own {
			if prefix, err := netip.ParsePrefix(each.String()); err == nil {
				addresses = append(addresses, prefix.Addr())
			}
		}
	}
	return likeliestHost(addresses)
}

func likeliestHost(addresses []netip.Addr) string {
	addresses = slices.DeleteFunc(addresses, func(address netip.Addr) bool { return !address.IsGlobalUnicast() })
	if len(addresses) == 0 {
		return "localhost"
	}
	return slices.MinFunc(addresses, func(a, b netip.Addr) int { return cmp.Compare(homeRank(a), homeRank(b)) }).String()
}

// homeRank orders addresses by how often routers at home hand them out. Containers mostly get 172.16.0.0/12.
func homeRank(address netip.Addr) int {
	ranges := []string{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0", "::/0"}
	return slices.IndexFunc(ranges, func(text string) bool { return netip.MustParsePrefix(text).Contains(address) })
}
