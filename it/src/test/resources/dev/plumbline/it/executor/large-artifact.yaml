apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata: {name: large}
spec:
  entrypoint: main
  artifactGC: {strategy: OnWorkflowCompletion}
  podSpecPatch: |
    initContainers: [{name: init, env: [{name: JAVA_TOOL_OPTIONS, value: -Xmx@HEAP@m}]}]
    containers: [{name: wait, env: [{name: JAVA_TOOL_OPTIONS, value: -Xmx@HEAP@m}]}]
  templates:
    - name: main
      steps:
        - - name: produce
            inline:
              container:
                image: busybox
                command: [sh, -c, "head -c @SIZE@M /dev/urandom | tee /data | md5sum"]
              outputs: {artifacts: [{name: data, path: /data, archive: {tar: {compressionLevel: 0}}}]}
        - - name: consume
            arguments: {artifacts: [{name: data, from: "{{steps.produce.outputs.artifacts.data}}"}]}
            inline:
              inputs: {artifacts: [{name: data, path: /data}]}
              container: {image: busybox, command: [sh, -c, "md5sum < /data"]}
