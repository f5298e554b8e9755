apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata: {name: dying-server}
spec:
  entrypoint: main
  templates:
    - name: main
      container: {image: busybox, command: [dd, if=/dev/zero, of=/big, bs=1M, count=40]}
      outputs:
        artifacts:
          - {name: big, path: /big, archive: {none: {}}, s3: {endpoint: "@SITE@", bucket: b, key: big}}
