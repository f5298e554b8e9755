# The controller fills in clientConfig.caBundle.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: plumbline
webhooks:
- name: lint.plumbline.dev
  admissionReviewVersions: [v1]
  sideEffects: None
  failurePolicy: Ignore
  timeoutSeconds: 10
  clientConfig:
    service: {namespace: plumbline, name: plumbline-webhook, path: /validate, port: 443}
  rules:
  - apiGroups: [argoproj.io]
    apiVersions: [v1alpha1]
    operations: [CREATE, UPDATE]
    resources:
    - workflows
    - workflowtemplates
    - clusterworkflowtemplates
    - cronworkflows
    - workfloweventbindings
    - workflowtaskresults
    - workflowtasksets
    - workflowartifactgctasks
  matchConditions:
  # The controller's own writes of status never wait for the webhook.
  - name: spec-changes
    expression: >-
      request.operation != 'UPDATE' || !has(object.spec) || !has(oldObject.spec)
      || object.spec != oldObject.spec
