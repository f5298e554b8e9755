# The CRDs and a controller for the whole cluster, in the namespace plumbline.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- base
