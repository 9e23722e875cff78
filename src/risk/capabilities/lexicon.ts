/** Words by what they say about a tool's reach. A space-separated list; `a_b` is a phrase, which hides its parts. */
export const WORD_GROUPS = {
  /** Private, and written by others. */
  correspondence: `email mail gmail inbox mailbox imap sms dm voicemail ticket chat_history conversation_history
    channel_history slack_message chat_message channel_message direct_message whatsapp_message telegram_message
    discord_message unread_message slack_thread`,
  /** Correspondence only when a messenger is named too, or the tool lists them. */
  message: 'message conversation chat thread reply',
  messenger: 'slack discord telegram whatsapp imessage wechat feishu lark dingtalk mattermost outlook channel sender',
  personal: `customer contact employee patient candidate applicant invoice payroll payslip calendar meeting crm lead
    subscriber clipboard memory note notion jira confluence salesforce hubspot airtable spreadsheet expense
    bank_account account_balance medical_record browser_history google_drive google_doc google_sheet onedrive
    sharepoint dropbox obsidian`,
  owner:
    'my whoami get_me authenticated current_user logged_in your_account your_workspace your_organization own_account private_repository private_message private_channel',
  /** Private unless the tool says that its source is public. */
  record: 'account order user member workspace log record transaction payment document task subscription',
  public: `public weather forecast price documentation docs blockchain chain onchain wikipedia sec government census
    court law legal statute registry catalog catalogue example guide tutorial calculate calculator math mathematical
    estimate dns whois
    open_data market solana ethereum evm`,
  /** Anyone can write it. */
  posted: `issue comment pull_request merge_request pr tweet reddit subreddit forum discussion rss news
    hacker_news hackernews customer_review product_review user_review app_review blog_post social_post youtube_transcript
    video_transcript`,
  social:
    'twitter linkedin instagram facebook tiktok bluesky mastodon youtube weibo xiaohongshu social farcaster nostr',
  post: 'post timeline feed mention transcript caption',
  web: `webpage web_page web_search search_web web_content web_fetch websearch internet scrape scraper crawl crawler serp
    duckduckgo google_search bing_search brave_search search_engine tavily page_content`,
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
  /** The tool handles the thing's surroundings, not its content. */
  about: `count template schema type setting config status label stat statistic quota limit validate verify check
    generate draft format category help pricing price convert parse like unlike react reaction vote pin mark`,
  file: 'file directory folder filesystem fs dir',
  shell: `shell bash powershell zsh ssh terminal_command run_terminal execute_terminal in_terminal system_command run_command execute_command exec_command
    arbitrary_command applescript osascript subprocess`,
  code: 'python javascript js script code exec typescript',
  run: 'run execute exec eval evaluate',
  database: `sql postgres postgresql mysql sqlite mongodb mongo redis clickhouse bigquery snowflake dynamodb duckdb
    mssql mariadb cypher neo4j firestore cosmos supabase`,
  store: 'database db',
  secret: `secret password credential api_key apikey private_key access_key ssh_key access_token api_token auth_token
    refresh_token mnemonic seed_phrase keychain keyvault key_vault environment_variable env_var cookie`,
  permission:
    'permission chmod chown role acl iam rbac privilege collaborator access_control access_policy grant_access revoke_access',
  bulk: 'bulk batch all mass recursive recursively',
  /** Said of a page even when no address is named. */
  navigate: 'navigate goto scrape crawl',
} as const;
export type Group = keyof typeof WORD_GROUPS;

/** Phrases whose words would mislead. */
export const NEUTRAL_PHRASES = `memory_usage memory_info memory_dump read_memory release_note patch_note lead_time qr_code
  status_code zip_code source_code error_message commit_message console_message console_log log_message sign_message
  email_address user_agent order_book known_issue security_issue potential_issue common_issue accessibility_issue
  active_directory credit_note contact_form chat_completion thread_dump code_comment issue_invoice issue_refund
  issue_certificate price_feed download_url upload_url next_js`;

/** Parameter names, in lower case and without separators. */
export const PARAMETER_GROUPS = {
  address: 'url urls uri targeturl pageurl websiteurl siteurl starturl',
  hook: 'webhookurl callbackurl webhook notifyurl',
  file: 'filepath filepaths localpath outputpath outputdir dirpath directorypath savepath outputfile cwd workingdirectory',
  database: 'sql sqlquery connectionstring',
  shell: 'command cmd shellcommand',
  code: 'code script',
  messenger: 'channelid chatid threadid conversationid mailbox',
  send: 'to recipient recipients cc bcc toemail',
  bulk: 'recursive',
} as const satisfies Partial<Record<Group, string>>;
