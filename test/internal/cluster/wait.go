package cluster

import "fmt"

// WaitFor waits until the object exists and passes check, if there is one, and returns it.
func (c *Cluster) WaitFor(r Resource, namespace, name string, check func(*Object) error) (o *Object) {
	c.t.Helper()
	Eventually(c.t, func() error {
		o = c.Get(r, namespace, name)
		if o == nil {
			return fmt.Errorf("%s %s/%s does not exist", r.Resource, namespace, name)
		}
		if check == nil {
			return nil
		}
		if err := check(o); err != nil {
			return fmt.Errorf("%w, in:\n%v", err, o)
		}
		return nil
	})
	return o
}

// WaitField waits until Object.Field(path) is want.
func (c *Cluster) WaitField(r Resource, namespace, name, path, want string) *Object {
	c.t.Helper()
	return c.WaitFor(r, namespace, name, func(o *Object) error {
		if got := o.Field(path); got != want {
			return fmt.Errorf("%s is %q, want %q", path, got, want)
		}
		return nil
	})
}

// WaitCondition waits for a condition of the object's current generation. An empty reason matches any.
func (c *Cluster) WaitCondition(r Resource, namespace, name, conditionType, status, reason string) *Object {
	c.t.Helper()
	return c.WaitFor(r, namespace, name, func(o *Object) error {
		got := o.Condition(conditionType)
		if got.Status != status || reason != "" && got.Reason != reason {
			return fmt.Errorf("%s is %q (%s), want %q (%s)", conditionType, got.Status, got.Reason, status, reason)
		}
		if !isCurrent(o, got) {
			return fmt.Errorf("%s is of an earlier generation", conditionType)
		}
		return nil
	})
}

func isCurrent(o *Object, condition Condition) bool {
	if observed := o.Field("status.observedGeneration"); observed != "" {
		return observed == o.Field("metadata.generation")
	}
	return condition.ObservedGeneration == 0 || condition.ObservedGeneration == o.GetGeneration()
}

// WaitReady waits until the object's current generation is Ready.
func (c *Cluster) WaitReady(r Resource, namespace, name string) *Object {
	c.t.Helper()
	return c.WaitCondition(r, namespace, name, "Ready", "True", "")
}

// WaitReason waits until the object's current generation has that reason in its Ready condition.
func (c *Cluster) WaitReason(r Resource, namespace, name, reason string) *Object {
	c.t.Helper()
	return c.WaitFor(r, namespace, name, func(o *Object) error {
		if got := o.Condition("Ready"); got.Reason != reason || !isCurrent(o, got) {
			return fmt.Errorf("want the reason %s for generation %d", reason, o.GetGeneration())
		}
		return nil
	})
}

// WaitGone waits until there is no such object.
func (c *Cluster) WaitGone(r Resource, namespace, name string) {
	c.t.Helper()
	Eventually(c.t, func() error {
		if o := c.Get(r, namespace, name); o != nil {
			return fmt.Errorf("it exists:\n%v", o)
		}
		return nil
	})
}

// WaitChild waits until owner has exactly one child of r, and returns it.
func (c *Cluster) WaitChild(r Resource, owner *Object) *Object {
	c.t.Helper()
	var children []*Object
	Eventually(c.t, func() error {
		children = c.Children(r, owner)
		if len(children) != 1 {
			return fmt.Errorf("%s %s has %d %s, want 1", owner.GetKind(), owner.Key(), len(children), r.Resource)
		}
		return nil
	})
	return children[0]
}
