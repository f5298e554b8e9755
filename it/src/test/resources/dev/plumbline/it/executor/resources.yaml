apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata: {name: resources}
spec:
  entrypoint: main
  templates:
    - name: main
      steps:
        - - name: create
            inline:
              resource:
                action: create
                setOwnerReference: true
                manifest: |
                  {apiVersion: v1, kind: ConfigMap, metadata: {name: one}, data: {state: new}}
                  ---
                  {apiVersion: v1, kind: ConfigMap, metadata: {name: two, labels: {spare: "yes"}}}
              outputs:
                parameters:
                  - {name: names, valueFrom: {jsonPath: "{.items[*].metadata.name}"}}
                  - {name: owner, valueFrom: {jqFilter: ".items[0].metadata.ownerReferences[0].name"}}
          - name: failure-condition
            continueOn: {failed: true}
            inline:
              inputs:
                artifacts:
                  - name: manifest
                    path: /tmp/manifest.yaml
                    raw: {data: "{apiVersion: v1, kind: ConfigMap, metadata: {name: three}, data: {state: bad}}"}
              resource:
                action: apply
                manifestFrom: {artifact: {name: manifest}}
                successCondition: data.state == good
                failureCondition: data.state in (bad, worse)
          - name: forbidden
            continueOn: {failed: true}
            inline:
              resource: {action: get, flags: [deployments.apps, --all-namespaces]}
        - - name: await
            inline:
              resource: {action: get, flags: [cm/one], successCondition: data.state == patched}
              outputs: {parameters: [{name: state, valueFrom: {jsonPath: "{.data.state}"}}]}
          - name: patch
            inline:
              resource:
                action: patch
                mergeStrategy: json
                flags: [configmap, one]
                manifest: "[{op: replace, path: /data/state, value: patched}]"
        - - name: replace
            inline:
              resource:
                action: replace
                manifest: "{apiVersion: v1, kind: ConfigMap, metadata: {name: one}, data: {state: replaced}}"
          - name: delete
            inline:
              resource: {action: delete, flags: [configmap, --selector, spare=yes]}
