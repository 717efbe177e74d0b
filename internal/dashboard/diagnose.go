package dashboard

import (
	"context"
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/internal/dashboard/access"
	"homelab.internal/homelab-operator/resources"
)

// maxSweeps is how many callers at a time have every site diagnosed. Others wait, so that reconciling keeps its CPU.
const maxSweeps = 2

// mayList keeps from the doctor what the caller may not see. When in doubt, that is everything.
func (c call) mayList(ctx context.Context, t resources.Type, namespace string) bool {
	allowed, _ := c.caller.Has(ctx, access.To("list", t, namespace))
	return allowed
}

func (s *server) diagnosis(w http.ResponseWriter, c call) error {
	if err := s.admin.CatchUp(c.Context(), c.caller.Client, c.kind, c.key); err != nil {
		return err
	}
	report, err := s.doctor.Diagnose(c.Context(), c.kind, c.key, c.mayList)
	if err != nil {
		return err
	}
	return writeJSON(w, report)
}

func (s *server) related(w http.ResponseWriter, c call) error {
	if err := s.admin.CatchUp(c.Context(), c.caller.Client, c.kind, c.key); err != nil {
		return err
	}
	related, err := s.doctor.Related(c.Context(), c.kind, c.key, c.mayList)
	if err != nil {
		return err
	}
	return writeJSON(w, related)
}

// verdict is a diagnosis without its chain.
type verdict struct {
	Resource  string `json:"resource"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	State     string `json:"state"`
	Summary   string `json:"summary"`
}

func (s *server) diagnoses(w http.ResponseWriter, c call) error {
	verdicts, err := s.sweep(c)
	if err != nil {
		return err
	}
	return writeJSON(w, items[verdict]{verdicts})
}

func (s *server) sweep(c call) (verdicts []verdict, err error) {
	select {
	case s.diagnosing <- struct{}{}:
		defer func() { <-s.diagnosing }()
	case <-c.Context().Done():
		return nil, c.Context().Err()
	}
	for _, t := range s.kinds {
		objects, err := s.visible(c, t)
		if err != nil {
			return nil, err
		}
		for _, o := range objects {
			report, err := s.doctor.Diagnose(c.Context(), t, o.Key, c.mayList)
			if apierrors.IsNotFound(err) {
				continue
			} else if err != nil {
				return nil, err
			}
			verdicts = append(verdicts, verdict{Resource: t.Resource, Namespace: o.Namespace, Name: o.Name, State: string(report.State), Summary: report.Summary})
		}
	}
	return verdicts, nil
}
