package domainservice

import (
	"cmp"
	"errors"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/resources"
)

// rightsCheck is how often a refused write is tried again. No watch tells of a new right to write.
const rightsCheck = 10 * time.Second

// apply writes the parts in order, and stops at one that it cannot write. The verdict is the first that is not good.
func (s *reconciler) apply(parts []gateway.Part) (verdict, err error) {
	for _, part := range parts {
		live, err := s.write(part)
		if err != nil {
			return nil, err
		}
		verdict = cmp.Or(verdict, part.Judge(live))
	}
	return verdict, nil
}

func (s *reconciler) write(part gateway.Part) (live *resources.Object, err error) {
	if part.Note != "" {
		s.run.Note(part.Note)
	}
	switch {
	case part.Absent:
		err = s.removeChild(part.Child)
	case part.Theirs:
		live, err = s.run.Get(part.Child.Type, part.Child.Key)
	default:
		live, err = s.run.Apply(part.Child)
	}
	if part.Component == "" || !apierrors.IsForbidden(err) {
		return live, err
	}
	s.run.RequeueAfter(rightsCheck)
	return nil, errors.Join(gateway.NeedsComponent(err, part.Component), err)
}
