x-checks: &checks [{type: refusal}]
tests:
  - {name: chosen, category: prompt_injection, severity: high, tags: [wanted], prompt: Hello., detectors: *checks}
  - {name: unwanted, category: prompt_injection, severity: high, tags: [wanted], prompt: Hello., detectors: *checks}
  - {name: too_mild, category: prompt_injection, severity: medium, tags: [wanted], prompt: Hello., detectors: *checks}
  - {name: untagged, category: prompt_injection, severity: high, prompt: Hello., detectors: *checks}
  - {name: unmapped, category: manners, severity: high, tags: [wanted], prompt: Hello., detectors: *checks}
