# Teaches Argo CD the health of Domains and DomainServices:
#   kubectl -n argocd patch configmap argocd-cm --patch-file deploy/gitops/argocd-cm.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm
data:
  resource.customizations.health.homelab.internal_Domain: &health |
    local status = obj.status or {}
    if status.observedGeneration == obj.metadata.generation then
      for _, condition in ipairs(status.conditions or {}) do
        if condition.type == "Ready" then
          local health = "Degraded"
          if condition.status == "True" then
            health = "Healthy"
          elseif condition.syncing then
            health = "Progressing"
          end
          return { status = health, message = condition.message }
        end
      end
    end
    return { status = "Progressing", message = "Waiting for homelab-operator" }
  resource.customizations.health.homelab.internal_DomainService: *health
  # With components/takeover.
  resource.customizations.health.homelab.mortenolsen.pro_Domain: *health
  resource.customizations.health.homelab.mortenolsen.pro_DomainService: *health
