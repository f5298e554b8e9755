# A controller that sees and runs workflows only in its own namespace.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: plumbline
resources:
- ../base
patches:
- target: {kind: ClusterRoleBinding, name: plumbline-controller}
  options: {allowKindChange: true}
  patch: |
    - {op: replace, path: /kind, value: RoleBinding}
    - {op: add, path: /metadata/namespace, value: plumbline}
- target: {kind: Deployment}
  patch: |
    - {op: add, path: /spec/template/spec/containers/0/args/-, value: --namespaced}
