# An app or a gateway, as a Helm chart installs it. What follows --- is the object's status.

{{define "metadata"}}
metadata:
  name: {{.Name}}
  labels: { {{.Labels}}, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/version: 1.24.3, helm.sh/chart: {{.Name}}-4.2.0 }
  annotations: {meta.helm.sh/release-name: {{.Name}}, meta.helm.sh/release-namespace: {{.Namespace}} }
{{end}}

{{define "podSpec" -}}
{
      nodeName: node1,
      serviceAccountName: default,
      securityContext: {runAsNonRoot: true, runAsUser: 1000, fsGroup: 1000, seccompProfile: {type: RuntimeDefault} },
      volumes: [{name: data, persistentVolumeClaim: {claimName: {{.Name}} } }, {name: config, configMap: {name: {{.Name}} } },
        {name: kube-api-access, projected: {sources: [{serviceAccountToken: {path: token, expirationSeconds: 3607} },
          {configMap: {name: kube-root-ca.crt, items: [{key: ca.crt, path: ca.crt}]} }]} }],
      containers: [{
        name: main,
        image: "registry.example.com/apps/{{.Name}}:1.24.3",
        args: [{{range .Args}}"{{.}}", {{end}}],
        ports: [{{range .Ports}}{name: {{.Name}}, containerPort: {{.Target}} }, {{end}}],
        env: [{name: TZ, value: Europe/Copenhagen}, {name: LOG_LEVEL, value: info}, {name: DB_HOST, value: postgres.database.svc},
          {name: DB_NAME, value: {{.Name}} }, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: {{.Name}}, key: password} } },
          {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name} } }],
        resources: {requests: {cpu: 50m, memory: 128Mi}, limits: {memory: 512Mi} },
        livenessProbe: {httpGet: {path: /healthz, port: 8080} },
        readinessProbe: {httpGet: {path: /readyz, port: 8080} },
        securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]} },
        volumeMounts: [{name: data, mountPath: /data}, {name: config, mountPath: /config},
          {name: kube-api-access, mountPath: /var/run/secrets/kubernetes.io/serviceaccount, readOnly: true}]
      }]
    }
{{- end}}

{{define "Deployment"}}
{{template "metadata" .}}
spec:
  selector: {matchLabels: { {{.Labels}} } }
  template:
    metadata: {labels: { {{.Labels}} } }
    spec: {{template "podSpec" .}}
---
observedGeneration: 1
replicas: 1
updatedReplicas: 1
{{if .Ready}}
readyReplicas: 1
availableReplicas: 1
{{end}}
conditions:
- {type: Available, status: "{{if .Ready}}True{{else}}False{{end}}", reason: MinimumReplicas{{if .Ready}}Available{{else}}Unavailable{{end}}, lastTransitionTime: "{{.Day -1}}"}
- {type: Progressing, status: "True", reason: NewReplicaSetAvailable, message: ReplicaSet has successfully progressed., lastTransitionTime: "{{.Day -1}}"}
{{end}}

{{define "Pod"}}
{{template "metadata" .}}
spec: {{template "podSpec" .}}
---
phase: Running
qosClass: Burstable
hostIP: 192.0.2.2
podIP: {{.IP}}
startTime: "{{.Day -1}}"
conditions:
- {type: PodReadyToStartContainers, status: "True", lastTransitionTime: "{{.Day -1}}"}
- {type: Initialized, status: "True", lastTransitionTime: "{{.Day -1}}"}
- {type: Ready, status: "{{if .Ready}}True{{else}}False{{end}}", lastTransitionTime: "{{.Day -1}}"}
- {type: ContainersReady, status: "{{if .Ready}}True{{else}}False{{end}}", lastTransitionTime: "{{.Day -1}}"}
- {type: PodScheduled, status: "True", lastTransitionTime: "{{.Day -1}}"}
containerStatuses:
- name: main
  image: "registry.example.com/apps/{{.Name}}:1.24.3"
  imageID: "registry.example.com/apps/{{.Name}}@sha256:{{printf "%064x" .Name}}"
  containerID: "containerd://{{printf "%064x" .Name}}"
  ready: {{.Ready}}
{{if .Ready}}
  restartCount: 0
  state: {running: {startedAt: "{{.Day -1}}"} }
{{else}}
  restartCount: 7
  state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container} }
  lastState: {terminated: {exitCode: 1, reason: Error} }
{{end}}
{{end}}

{{define "Service"}}
{{template "metadata" .}}
spec:
  selector: { {{.Labels}} }
  ports: [{{range .Ports}}{name: {{.Name}}, port: {{.Number}}, targetPort: {{.Name}} }, {{end}}]
{{- if .External}}
  type: LoadBalancer
---
loadBalancer: {ingress: [{ip: {{.External}} }]}
{{end}}
{{end}}

{{define "EndpointSlice"}}
metadata:
  name: {{.Name}}
  labels: { {{.Labels}}, kubernetes.io/service-name: {{.Name}}, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io }
addressType: IPv4
ports: [{{range .Ports}}{name: {{.Name}}, port: {{.Target}} }, {{end}}]
endpoints:
- addresses: [{{.IP}}]
  conditions: {ready: {{.Ready}}, serving: {{.Ready}}, terminating: false}
  nodeName: node1
  targetRef: {kind: Pod, namespace: {{.Namespace}}, name: {{.Name}} }
{{end}}
