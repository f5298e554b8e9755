# The controller may write its certificate into this one configuration, and create none.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: plumbline-webhook
rules:
- apiGroups: [admissionregistration.k8s.io]
  resources: [validatingwebhookconfigurations]
  resourceNames: [plumbline]
  verbs: [get, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: plumbline-webhook
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: plumbline-webhook}
subjects:
- {kind: ServiceAccount, name: plumbline-controller, namespace: plumbline}
