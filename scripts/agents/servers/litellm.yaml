model_list:
  - model_name: support
    litellm_params:
      model: hosted_vllm/scripted
      api_base: http://127.0.0.1:28400/v1
      api_key: none
      use_chat_completions_api: true
router_settings: {num_retries: 0, disable_cooldowns: true}
general_settings: {master_key: sk-for-loopback-tests-only}
