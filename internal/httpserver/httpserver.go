// Package httpserver is an HTTP server whose clients cannot use up its memory or its connections.
package httpserver

import (
	"container/list"
	"context"
	"net"
	"net/http"
	"sync"
	"time"
)

const (
	maxConnections = 128
	// maxHeader has room for a large token beside a sign-in proxy's cookies. Parsed, it can take 20 times as much.
	maxHeader = 16 << 10
	// headerSlack is what net/http reads beyond MaxHeaderBytes.
	headerSlack = 4 << 10
)

// New returns a server that answers 431 to a request whose line and headers are over 16 KiB.
//
// When it has too many connections, it closes the one that has gone longest without starting or
// finishing a request. Refusing the new one would let idle connections keep out the kubelet's probes.
func New(handler http.Handler) *http.Server {
	p := &pool{open: map[net.Conn]*connection{}}
	return &http.Server{
		Handler:           handler,
		MaxHeaderBytes:    maxHeader - headerSlack,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
		ConnContext:       p.add,
		ConnState:         p.update,
	}
}

// Keep spares the connection of a long request until that ends. The caller must limit how many it keeps.
func Keep(r *http.Request) {
	if c, ok := r.Context().Value(connectionKey{}).(*connection); ok {
		c.pool.mu.Lock()
		defer c.pool.mu.Unlock()
		c.pool.closable.Remove(c.place)
	}
}

type connectionKey struct{}

type connection struct {
	net.Conn
	pool   *pool
	cancel context.CancelFunc
	place  *list.Element // in pool.closable, unless it is kept
}

type pool struct {
	mu       sync.Mutex
	open     map[net.Conn]*connection
	closable list.List // the longest unused first
}

func (p *pool) add(ctx context.Context, conn net.Conn) context.Context {
	ctx, cancel := context.WithCancel(ctx)
	c := &connection{Conn: conn, pool: p, cancel: cancel}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.open[conn] = c
	c.place = p.closable.PushBack(c)
	if len(p.open) > maxConnections {
		oldest := p.closable.Front().Value.(*connection)
		p.remove(oldest)
		_ = oldest.Close()
	}
	return context.WithValue(ctx, connectionKey{}, c)
}

func (p *pool) update(conn net.Conn, state http.ConnState) {
	p.mu.Lock()
	defer p.mu.Unlock()
	c := p.open[conn]
	if c == nil {
		return
	}
	if state == http.StateClosed || state == http.StateHijacked {
		p.remove(c)
		return
	}
	p.closable.Remove(c.place)
	c.place = p.closable.PushBack(c)
}

// remove also ends the request in hand, which might not notice that its connection is closed.
func (p *pool) remove(c *connection) {
	c.cancel()
	p.closable.Remove(c.place)
	delete(p.open, c.Conn)
}
