// Package dashboard tests the dashboard's API and page, against the built operator and a real API server.
package dashboard
