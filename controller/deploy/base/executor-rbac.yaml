# What a workflow's pods need to report their outputs.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: plumbline-executor
rules:
- apiGroups: [argoproj.io]
  resources: [workflowtaskresults]
  verbs: [create, patch]
- apiGroups: [""]
  resources: [pods, pods/log]
  verbs: [get]
---
# Repeat this for each namespace and service account that runs workflows.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: plumbline-executor
  namespace: default
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: plumbline-executor}
subjects:
- {kind: ServiceAccount, name: default, namespace: default}
