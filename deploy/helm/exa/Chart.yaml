apiVersion: v2
name: exa
description: An operations agent for Kubernetes, OpenShift and ML platforms
type: application
version: 0.1.0
kubeVersion: ">=1.25.0-0"
