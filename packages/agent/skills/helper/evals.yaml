scenarios:
  - question: which skills does exa have
    tools: [skills_list]
  - question: how do I undo an action with the cli
    tools: [tools_list]
  - question: what does a stale action mean
    tools: [search_knowledge, search_docs, read_doc, list_docs, get_howto]
