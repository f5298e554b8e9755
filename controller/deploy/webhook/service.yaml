apiVersion: v1
kind: Service
metadata:
  name: plumbline-webhook
  namespace: plumbline
spec:
  selector: {app.kubernetes.io/name: plumbline-controller}
  ports:
  - {name: https, port: 443, targetPort: webhook}
