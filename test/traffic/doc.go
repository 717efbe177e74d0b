// Package traffic sends real HTTPS requests through Traefik to sites that the operator published,
// with certificates from cert-manager, inside a network namespace of its own.
package traffic
