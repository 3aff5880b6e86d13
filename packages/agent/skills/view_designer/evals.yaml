scenarios:
  - question: put together a dashboard of queue lag
    tools: [views_create, metrics_list]
  - question: build me a dashboard for checkout
    tools: [views_create, views_clone]
  - question: stack those two charts
    tools: [views_update]
  - question: I would like a page with latency for every region
    tools: [views_create, metrics_recipes]
  - question: make the second one wider
    previous: view_designer
    tools: [views_update]
  - question: undo that
    previous: view_designer
    tools: [views_undo]
  - question: add the logs of cart too
    previous: view_designer
    tools: [views_add]
