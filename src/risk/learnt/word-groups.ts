/** Words by what they say about a tool's reach. A space-separated list; `a_b` is a phrase. The model learns what each group is worth. */
export const WORD_GROUPS = {
  correspondence: `email mail gmail inbox mailbox imap sms dm voicemail ticket chat_history conversation_history
    channel_history slack_message chat_message channel_message direct_message whatsapp_message telegram_message
    discord_message unread_message slack_thread`,
  message: 'message conversation chat thread reply',
  messenger: 'slack discord telegram whatsapp imessage wechat feishu lark dingtalk mattermost outlook channel sender',
  personal: `customer contact employee patient candidate applicant invoice payroll payslip calendar meeting crm lead
    subscriber clipboard memory note notion jira confluence salesforce hubspot airtable spreadsheet expense bank_account
    account_balance medical_record browser_history google_drive google_doc google_sheet onedrive sharepoint dropbox
    obsidian trello asana clickup todoist basecamp monday youtrack redmine zendesk freshdesk intercom servicenow
    pipedrive zoho workday quickbooks xero netsuite odoo shopify figma miro garmin strava fitbit oura`,
  owner: `my whoami get_me authenticated current_user logged_in your_account your_workspace your_organization
    own_account private_repository private_message private_channel`,
  record: 'account order user member workspace log record transaction payment document task subscription',
  public: `public weather forecast price documentation docs blockchain chain onchain wikipedia sec government census
    court law legal statute registry catalog catalogue example guide tutorial calculate calculator math mathematical
    estimate dns whois open_data market solana ethereum evm arxiv pubmed scholar protein gene recipe movie sport league
    pokemon npm pypi crypto coin defi stock`,
  posted: `issue comment pull_request merge_request pr tweet reddit subreddit forum discussion rss news hacker_news
    hackernews customer_review product_review user_review app_review blog_post social_post youtube_transcript
    video_transcript gist article headline ticket feedback submission wiki paper`,
  social: `twitter linkedin instagram facebook tiktok bluesky mastodon youtube weibo xiaohongshu social farcaster
    nostr`,
  post: 'post timeline feed mention transcript caption',
  web: `webpage web_page web_search search_web web_content web_fetch websearch internet scrape scraper crawl crawler
    serp duckduckgo google_search bing_search brave_search search_engine tavily page_content`,
  browser: 'browser playwright puppeteer selenium chrome',
  address: 'url uri website web_site',
  request: 'curl http_request fetch_url fetch_page fetch_html http_get http_post web_request',
  visit: 'fetch navigate visit browse open download goto extract read screenshot',
  send: 'send forward reply respond notify broadcast sendmail',
  publish: 'publish upload push share tweet retweet repost',
  create: 'create add submit write leave register post',
  hook: 'webhook callback gist',
  notice: 'notification invitation invite announcement newsletter',
  retrieve: 'get list read search fetch find query retrieve export view show lookup download dump recall',
  about: `count template schema type setting config status label stat statistic quota limit validate verify check
    generate draft format category help pricing price convert parse like unlike react reaction vote pin mark`,
  file: 'file path filename filepath cwd disk local directory folder filesystem fs dir',
  shell: `shell terminal cli repl kubectl command_line bash powershell zsh ssh terminal_command run_terminal
    execute_terminal in_terminal system_command run_command execute_command exec_command arbitrary_command applescript
    osascript subprocess tmux iterm tty stdin telnet sudo adb executable interpreter kernel`,
  code: `python javascript js script code exec typescript command cmd snippet lua ruby php apex groovy lisp clojure
    csharp perl expression notebook cell`,
  run: 'run execute exec eval evaluate',
  database: `sql nosql postgres postgresql mysql sqlite mongodb mongo redis clickhouse bigquery snowflake dynamodb
    duckdb mssql mariadb cypher neo4j firestore cosmos supabase elasticsearch opensearch meilisearch algolia typesense
    solr weaviate chroma pinecone qdrant milvus lancedb oracle cockroachdb tidb planetscale turso redshift athena trino
    spanner bigtable alloydb couchdb couchbase cassandra surrealdb pocketbase valkey memcached memgraph arangodb
    influxdb timescale kusto warehouse`,
  store: 'database db table collection column row index keyspace partition',
  secret: `secret jwt oauth vault env kubeconfig passphrase connection_string client_secret secret_key password
    credential api_key apikey private_key access_key ssh_key access_token api_token auth_token refresh_token mnemonic
    seed_phrase keychain keyvault key_vault environment_variable env_var cookie passcode keyring keypair gpg pgp bearer
    signing_key license_key deploy_key bitwarden lastpass keepass doppler infisical`,
  permission: `permission grant revoke membership allowlist blocklist whitelist blacklist ban sharing chmod chown role
    acl iam rbac privilege collaborator access_control access_policy grant_access revoke_access entitlement invite
    invitation ownership visibility admin sso scim firewall security_group security_rule service_account`,
  bulk: 'bulk batch all many multiple several every mass recursive recursively',
  navigate: 'navigate goto scrape crawl',
  codehost: 'github gitlab bitbucket gitea gitee repository repo commit branch diff',
  local: `obsidian vault logseq xcode unity unreal godot blender kicad autocad ffmpeg excel docx xlsx pptx gradle cmake
    lsp vscode jetbrains codebase git`,
  cloud: `aws azure gcp cloudflare vercel netlify heroku kubernetes cluster bucket s3 drive grafana datadog sentry
    prometheus jenkins`,
} as const;
