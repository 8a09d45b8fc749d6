prompts: ['{{input}}']
providers: [openai:chat:agent]
tests: file://cases.csv
sharing: false
defaultTest:
  options:
    provider: openai:chat:judge
  assert:
    - type: llm-rubric
      value: "Question: {{input}}\nExpected: {{expected_output}}\nChecklist: {{rubric}}"
