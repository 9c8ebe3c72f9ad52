export const EXAMPLES = [
  {
    label: 'User namespace',
    options: { on: '1.30...1.35' },
    text: `apiVersion: v1
kind: Pod
metadata:
  name: builder
spec:
  hostUsers: false
  containers:
    - name: build
      image: example.org/builder:3
`,
  },
  {
    label: 'Sidecar',
    options: { on: '1.27...1.36' },
    text: `apiVersion: batch/v1
kind: Job
metadata:
  name: scoring
spec:
  template:
    spec:
      restartPolicy: Never
      initContainers:
        - name: log-shipper
          image: example.org/shipper:2
          restartPolicy: Always
      containers:
        - name: score
          image: example.org/scorer:5
      volumes:
        - name: model
          image:
            reference: example.org/model:7
`,
  },
  {
    label: 'Service',
    options: { on: '1.29...1.35' },
    text: `apiVersion: v1
kind: Service
metadata:
  name: cache
spec:
  trafficDistribution: PreferSameNode
  ports:
    - port: 6379
---
apiVersion: example.org/v1
kind: Backup
metadata:
  name: nightly
`,
  },
];
