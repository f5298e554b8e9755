apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata: {name: progress}
spec:
  entrypoint: main
  templates:
    - name: main
      container:
        image: busybox
        command: [sh, -c, 'printf "1/5\n2/5\nnoise\n" >> $ARGO_PROGRESS_FILE; sleep 600']
