# Copy this to .github/workflows/ in the repository that holds codeer.toml. docs/releases.md explains it.
#
# A push to main tests the candidate version. Once a person has approved it in Slack, start this workflow by hand
# on the same commit, and it deploys only if the gate agrees.
name: Agent release

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

env:
  # As git+https://HOST/OWNER/codeer-bot.git@COMMIT, at the commit that your server runs.
  CODEER_BOT_URL: ${{ vars.CODEER_BOT_URL }}
  VERSION: candidate # A version in codeer.toml.

jobs:
  test:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest # Or a runner of your own, if the database or the agent is on a private network.
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install "codeer-bot[postgres] @ $CODEER_BOT_URL"
      # An HTTP agent must by now be serving this commit at the candidate's address.
      - name: Is this version safer than the last?
        run: codeer-bot run all --version "$VERSION" --revision "$GITHUB_SHA" --junit codeer.xml
        env:
          DATABASE_URL: ${{ secrets.CODEER_DATABASE_URL }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          SUPPORT_KEY: ${{ secrets.SUPPORT_KEY }} # Whatever the agent's api_key_env names.
      # The results quote cases and replies, so keep this step only in a private repository.
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: codeer-results
          path: codeer.xml

  deploy:
    if: github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install "codeer-bot[postgres] @ $CODEER_BOT_URL"
      - name: Is this exact version approved?
        run: codeer-bot gate --version "$VERSION" --revision "$GITHUB_SHA"
        env:
          DATABASE_URL: ${{ secrets.CODEER_DATABASE_URL }}
          SUPPORT_KEY: ${{ secrets.SUPPORT_KEY }}
      - name: Deploy
        run: ./deploy.sh # Your own deploy step.
