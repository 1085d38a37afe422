apiVersion: v1
kind: Service
metadata:
  name: backtrack
spec:
  selector:
    app.kubernetes.io/name: backtrack
  ports:
    - name: http
      port: 80
      targetPort: http
