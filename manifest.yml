display_information:
  name: Codeer
  description: Turns your AI agent's bad replies into tests, and says whether a version is safer than the last.
features:
  bot_user:
    display_name: Codeer
    always_online: true
  app_home:
    home_tab_enabled: true
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  shortcuts:
    - name: Flag bad reply
      type: message
      callback_id: flag_bad_reply
      description: Report this reply to the people who look after the agent
  slash_commands:
    - command: /codeer
      description: Test your AI agent
      usage_hint: run <tester> [label], or help
      should_escape: false
oauth_config:
  scopes:
    bot:
      - commands # /codeer and the shortcut
      - chat:write
      - reactions:read # the 🚩 reaction
      - channels:history # flagged threads
      - groups:history
      - channels:read # whether a channel is private, or shared with another organisation
      - groups:read
      - users:read # who is an admin; each person's language and time zone
      - files:read # imports
      - files:write # exports and reports
settings:
  socket_mode_enabled: true
  interactivity:
    is_enabled: true
  event_subscriptions:
    bot_events:
      - app_home_opened
      - reaction_added
