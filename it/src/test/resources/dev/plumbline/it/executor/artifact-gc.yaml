apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata: {name: gc}
spec:
  entrypoint: main
  artifactGC: {strategy: OnWorkflowDeletion}
  templates:
    - name: main
      container: {image: busybox, command: [sh, -c, "mkdir /out; echo x > /out/file"]}
      outputs:
        artifacts:
          - {name: early, path: /out, archive: {none: {}}, s3: {key: gc/early}, artifactGC: {strategy: OnWorkflowCompletion}}
          - {name: late, path: /out, s3: {key: gc/late.tgz}}
          - {name: kept, path: /out, s3: {key: gc/kept.tgz}, artifactGC: {strategy: Never}}
          - {name: file, path: /out/file, archive: {none: {}}, s3: {key: gc/}, artifactGC: {strategy: OnWorkflowCompletion}}
