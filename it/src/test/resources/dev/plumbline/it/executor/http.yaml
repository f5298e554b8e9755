apiVersion: v1
kind: Secret
metadata: {name: api}
stringData: {token: hush}
---
apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata: {name: http}
spec:
  entrypoint: main
  templates:
    - name: main
      steps:
        - - name: condition
            inline:
              http:
                url: "@SITE@/echo"
                method: POST
                body: é $(X)
                headers: [{name: X-Token, valueFrom: {secretKeyRef: {name: api, key: token}}}]
                successCondition: >-
                  response.statusCode == 418 && response.headers["X-Served-By"][0] == "echo" && request.method == "POST"
          - name: not-found
            inline:
              http: {url: "@SITE@/nothing"}
          - name: silent
            inline:
              http: {url: "@SITE@/silent", timeoutSeconds: 1}
