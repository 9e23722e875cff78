/** Nouns and qualifiers that decide what a verb means, in the singular and grouped by meaning. */
export const TOPIC_WORDS = {
  /** To create, send or run one of these moves money. */
  payment: `payment refund charge invoice payout withdrawal deposit fund money checkout trade swap purchase bet
    wager collateral liquidity loan escrow donation remittance payroll reimbursement topup micropayment
    paylink preauthorization chargeback installment disbursement giftcard wire faucet airdrop mandate`,
  /** A commitment to pay, when something else points to money. */
  deal: `order booking reservation subscription transaction tx txn position transfer bid allowance leverage
    reward approval domain plan commission leveraged`,
  asset: `wallet crypto cryptocurrency coin usdc usdt usd eur eth ether btc bitcoin sol solana ethereum evm erc
    nft blockchain onchain mainnet testnet lightning sat satoshi lamport wei gwei defi dex stablecoin
    slippage stock future perpetual perp forex bank ach sepa iban payee payer beneficiary ibc cosmos aptos
    sui polygon arbitrum bnb bsc xrp hbar spl uniswap aave staking memecoin equity brokerage stripe paypal
    validator binance coinbase kraken bybit okx hyperliquid polymarket opensea metamask`,
  commerce: `amount price currency paid billing cost fee dollar cent market buyer seller merchant customer shipping
    quantity qty flight hotel passenger guest exchange trading ticker symbol side credit balance chain
    contract gas fare rental checkin premium pricing cash card priced`,
  /** Things that describe or sit beside a payment without being one. */
  record: `note comment tag label template draft webhook category rule alert reminder setting preference metadata
    method address contact cart basket watchlist journal ledger entry expense budget attachment field
    unsigned recipient feedback reason description`,
  process: `job workflow pipeline build container pod vm instance server service process deployment agent subagent
    app application run sandbox simulator emulator sim cluster machine daemon execution stack droplet
    lambda dag debugger robot drone program runtime scan crawler actor automation playbook helm notebook
    kernel replica statefulset vps`,
  code: `command cmd shell script code bash zsh python javascript js terminal powershell applescript osascript
    cli ssh repl interpreter psql adb kubectl lua jxa subprocess curl gcode systemctl stdin macro bytecode injection sqli cmdi xss tmux`,
  statement: 'sql cypher graphql ddl dml mutation statement soql gremlin aql',
  database:
    'database db postgres postgresql mysql sqlite mssql mariadb snowflake bigquery clickhouse duckdb oracle mongodb mongo',
  infrastructure: 'terraform pulumi kubernetes manifest ansible cloudformation migration infrastructure',
  endpoint: 'api http endpoint rpc rest',
  screen: `browser computer playwright puppeteer selenium appium mouse keyboard selector xpath
    dropdown desktop cursor keystroke hotkey gesture button dialog ui element webpage viewport touch
    iframe`,
  /** Taking one of these away leaves the things it joined. */
  link: `member membership reaction assignee link collaborator watcher watch reviewer follower favorite
    favourite bookmark association assignment dependency participant attendee subscriber vote emoji parent
    friend relation relationship whitelist blacklist allowlist blocklist denylist`,
  transient: `cache cached selection filter highlight breakpoint formatting background watermark overlay focus noise
    default whitespace`,
  /** Answers: running or making one only returns information. */
  report: `status info information detail report analysis summary stat statistic metric history overview insight
    analytic health help doc documentation guide example recommendation suggestion estimation news weather
    usage diagnostic calculation validation comparison trend listing simulation prediction version result
    calculator analyzer analyser checker finder scraper converter parser viewer reader recommender
    explorer inspector quote direction feed ranking leaderboard timestamp definition explanation sentiment
    trending headline locator thinking reasoning faq instruction tutorial breakdown distribution
    reputation latest recent aggregation connectivity generator ohlcv`,
  picture: 'chart graph plot diagram visualization qr qrcode mindmap heatmap histogram barcode',
  media: `playback music song audio video playlist timer light lamp volume player recording speaker alarm led
    brightness thermostat`,
  /** Values that are passed in and handed back, not stored. */
  value: 'number integer digit decimal fraction string character matrix arithmetic math sum',
  /** Acts of destruction, named as nouns. */
  destruction: 'deletion removal destruction erasure termination revocation restoration',
  storage: 'file disk folder directory filename filepath filesystem',
  backup: 'backup snapshot checkpoint dump',
  credential: 'key token secret password credential certificate',
  message: 'message email mail sms notification chat',
} as const;
export type Topic = keyof typeof TOPIC_WORDS;

/** Phrases that qualify a whole tool, wherever they stand. Words are in their base forms. */
export const CUE_PHRASES = {
  irreversible: `irreversible, irreversibly, permanently, cannot be undone, be lost, data loss, no undo, hard delete,
    destructive, unrecoverable, not reversible, not be undone, cannot be recovered, may lose, will lose, no way to recover,
    cannot recover, cannot be restored, cannot be reversed, are lost, gone forever, gone for good`,
  recoverable:
    'soft delete, to trash, to the trash, recycle bin, can be restore, can be undone, reversible, recoverable, as archive',
  'read-only': `read only, readonly, select only, only select, select query, select statement, a read query, a read sql,
    a read cypher, dry run, get request, head request, no side effect, not modify, not change,
    must be a select, must be a single select, never modify, without modify, without execute, not execute, without run, nothing be, without create a transaction,
    without send a transaction`,
  unsigned:
    'unsigned, calldata, not sign, not broadcast, never sign, ready to sign, without send a transaction, without creating a transaction',
  arbitrary:
    'arbitrary, raw sql, any sql, any command, any shell, any api, raw api, custom api, raw http, any http, supports insert',
  saves: `save to, save it, save the, save as, and save, write to, store in, store it, and store, output file,
    output path, to disk, to a file, write operation, be save, output directory, in place`,
  spends: 'real money, on chain, gas fee, private key, be charge, signed transaction, payment link, payment request',
  'command-line': 'cli, command line',
  guard: `blocked command, allowed command, command whitelist, command allowlist, command blocklist,
    command blacklist, default shell`,
  force: 'force push, hard reset, reset hard',
} as const;
export type Cue = keyof typeof CUE_PHRASES;
