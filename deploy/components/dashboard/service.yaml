apiVersion: v1
kind: Service
metadata:
  name: homelab-operator-dashboard
  namespace: homelab-operator
  labels:
    app.kubernetes.io/name: homelab-operator
    app.kubernetes.io/component: dashboard
spec:
  selector:
    app.kubernetes.io/name: homelab-operator
  ports:
    - name: http
      port: 80
      targetPort: dashboard
