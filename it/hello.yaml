# A first workflow for the test cluster: one step's output is the next step's input.
apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata:
  generateName: hello-
spec:
  entrypoint: main
  templates:
  - name: main
    steps:
    - - name: measure
        template: measure
    - - name: report
        template: report
        arguments:
          parameters:
          - name: depth
            value: "{{steps.measure.outputs.result}}"
  - name: measure
    script:
      image: busybox
      command: [sh]
      source: expr 6 '*' 7
  - name: report
    inputs:
      parameters:
      - name: depth
    container:
      image: busybox
      command: [echo, "The water is {{inputs.parameters.depth}} fathoms deep."]
