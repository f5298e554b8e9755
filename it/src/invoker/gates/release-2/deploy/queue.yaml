apiVersion: example.com/v1
kind: Queue
metadata: {name: orders}
spec: {workers: 2, topic: orders}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
