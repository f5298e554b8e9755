about: secondsAfterSuccess beats secondsAfterCompletion
spec: {entrypoint: ok, ttlStrategy: {secondsAfterSuccess: 10, secondsAfterCompletion: 5}}
expect: {log: [11 DeleteWorkflow]}
---
about: secondsAfterFailure applies to Failed
spec: {entrypoint: fail, ttlStrategy: {secondsAfterFailure: 0, secondsAfterCompletion: 5}}
expect: {log: [1 DeleteWorkflow]}
---
about: secondsAfterFailure does not apply to Error
spec: {entrypoint: error, ttlStrategy: {secondsAfterFailure: 0, secondsAfterCompletion: 5}}
expect: {log: [6 DeleteWorkflow]}
---
about: OnPodSuccess deletes successes after the default delay, and labels the rest
spec:
  podGC: {strategy: OnPodSuccess}
  templates:
  - {name: main, dag: {tasks: [{name: a, template: ok}, {name: b, template: fail}, {name: c, template: slow}]}}
expect: {log: [1 MarkPodCompleted wf.b, 6 DeletePod wf.a, 105 DeletePod wf.c], never: [DeletePod wf.b]}
---
about: OnPodCompletion deletes the pods that its selector matches
spec:
  podGC: {strategy: OnPodCompletion, deleteDelayDuration: 0s, labelSelector: {matchExpressions: [{key: keep, operator: DoesNotExist}]}}
  templates:
  - {name: main, dag: {tasks: [{name: a, template: fail}, {name: b, template: kept}]}}
  - {name: kept, metadata: {labels: {keep: "yes"}}, container: {image: i, command: [c]}}
expect: {podCount: 2, log: [1 DeletePod wf.a, 1 MarkPodCompleted wf.b]}
---
about: OnWorkflowCompletion waits for the workflow
config: {podGCDeleteDelayDuration: 20s}
spec:
  podGC: {strategy: OnWorkflowCompletion}
  templates:
  - {name: main, dag: {tasks: [{name: a, template: fail}, {name: b, template: slow}]}}
expect: {log: [120 DeletePod wf.a, 120 DeletePod wf.b]}
---
about: OnWorkflowSuccess keeps the pods of a failure
spec:
  podGC: {strategy: OnWorkflowSuccess}
  templates:
  - {name: main, dag: {tasks: [{name: a, template: fail}, {name: b, template: ok}]}}
expect: {log: [1 MarkPodCompleted wf.b], never: [DeletePod]}
---
about: artifacts are deleted by their own strategy or else the workflow's, under a finalizer
spec:
  artifactGC: {strategy: OnWorkflowDeletion}
  templates:
  - name: main
    container: {image: i, command: [c]}
    outputs:
      artifacts:
      - {name: early, path: /a, artifactGC: {strategy: OnWorkflowCompletion}}
      - {name: late, path: /b}
      - {name: kept, path: /c, artifactGC: {strategy: Never}}
then:
- at: 50
  expect:
    podCount: 2
    metadata: {finalizers: [workflows.argoproj.io/artifact-gc]}
    nodes: {wf: {outputs: {artifacts: {early: {deleted: true}, late: {deleted: null}}}}}
  delete: true
expect: {deleted: true, podCount: 3, nodes: {wf: {outputs: {artifacts: {late: {deleted: true}, kept: {deleted: null}}}}}}
---
about: the finalizer goes once nothing is left to delete
spec: {entrypoint: store, artifactGC: {strategy: OnWorkflowCompletion}}
expect: {metadata: {finalizers: null}, artifactGCStatus: {strategiesProcessed: {OnWorkflowCompletion: true}}}
---
about: a failed deletion keeps the finalizer, until its removal is forced
spec: {entrypoint: store, artifactGC: {strategy: OnWorkflowDeletion}}
then:
- {at: 10, refuse: {Pod: forbidden}, delete: true}
- {at: 20, expect: {deleted: false, conditions: {ArtifactGCError: {message: ~forbidden}}}, patch: {artifactGC: {strategy: OnWorkflowDeletion, forceFinalizerRemoval: true}}}
expect: {deleted: true}
---
about: a running workflow that is deleted stops its pods and deletes what it has stored
spec:
  artifactGC: {strategy: OnWorkflowCompletion}
  templates:
  - {name: main, steps: [[{name: a, template: store}], [{name: b, template: slow}]]}
then: [{at: 10, delete: true}]
expect: {deleted: true, log: ["10 StopPod wf[1].b"], nodes: {"wf[0].a": {outputs: {artifacts: {file: {deleted: true}}}}}}
---
about: the clean-up settings may hold tags
spec:
  entrypoint: ok
  arguments: {parameters: [{name: when, value: OnPodSuccess}, {name: delay, value: 7s}]}
  podGC: {strategy: "{{workflow.parameters.when}}", deleteDelayDuration: "{{workflow.parameters.delay}}"}
expect: {log: [8 DeletePod wf]}
---
about: a tag that gives no strategy is an Error before any pod
spec: {entrypoint: ok, podGC: {strategy: "{{workflow.name}}"}}
expect: {phase: Error, message: "'wf' is not a strategy of podGC", podCount: 0}
---
about: a placeholder that makes podGC's selector malformed is an Error before any pod
spec:
  entrypoint: ok
  podGC: {strategy: OnPodCompletion, labelSelector: {matchExpressions: [{key: keep, operator: "{{workflow.name}}"}]}}
expect: {phase: Error, message: 'podGC.labelSelector: "wf" is no operator; use In, NotIn, Exists or DoesNotExist', podCount: 0}
