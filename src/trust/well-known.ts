/** A publisher worth imitating. Everything but `name` is in lower case. */
export interface Publisher {
  name: string;
  github: string[];
  domains: string[];
  scopes: string[];
  /** Its best-known npm packages. */
  packages: string[];
  /** The name is an everyday word, which others use in good faith. */
  everyday: boolean;
}

/** Each list is separated by spaces. */
type Row = [name: string, github: string, domains: string, scopes: string, packages?: string];

const ROWS: Row[] = [
  // AI and search
  ['Anthropic', 'anthropics anthropic-experimental', 'anthropic.com claude.ai claude.com', 'anthropic-ai'],
  [
    'Model Context Protocol',
    'modelcontextprotocol',
    'modelcontextprotocol.io',
    'modelcontextprotocol',
    '@modelcontextprotocol/server-filesystem @modelcontextprotocol/server-memory @modelcontextprotocol/server-github @modelcontextprotocol/server-postgres @modelcontextprotocol/server-slack @modelcontextprotocol/server-puppeteer @modelcontextprotocol/server-everything @modelcontextprotocol/server-sequential-thinking',
  ],
  ['OpenAI', 'openai', 'openai.com', 'openai'],
  ['Hugging Face', 'huggingface', 'huggingface.co hf.co', 'huggingface'],
  ['ElevenLabs', 'elevenlabs', 'elevenlabs.io', 'elevenlabs'],
  ['Perplexity', 'perplexityai ppl-ai', 'perplexity.ai perplexity.com', 'perplexity-ai', '@perplexity-ai/mcp-server'],
  ['LangChain', 'langchain-ai', 'langchain.com langchain.dev', 'langchain'],
  ['Firecrawl', 'firecrawl mendableai', 'firecrawl.dev', 'mendable firecrawl', 'firecrawl-mcp'],
  ['Tavily', 'tavily-ai', 'tavily.com', 'tavily', 'tavily-mcp'],
  ['Exa', 'exa-labs', 'exa.ai', '', 'exa-mcp-server'],
  ['Brave', 'brave', 'brave.com', 'brave', '@brave/brave-search-mcp-server'],
  ['Apify', 'apify', 'apify.com', 'apify', '@apify/actors-mcp-server'],
  ['Browserbase', 'browserbase', 'browserbase.com', 'browserbasehq', '@browserbasehq/mcp-server-browserbase'],
  ['Bright Data', 'brightdata luminati-io', 'brightdata.com', 'brightdata', '@brightdata/mcp'],
  // Clouds and hosting
  [
    'Microsoft',
    'microsoft microsoftdocs azure azure-samples',
    'microsoft.com azure.com',
    'microsoft azure azure-devops',
    '@azure/mcp @azure-devops/mcp',
  ],
  [
    'Google',
    'google googleapis googlecloudplatform google-gemini chromedevtools',
    'google.com googleapis.com google.dev',
    'google google-cloud googleapis',
    'chrome-devtools-mcp',
  ],
  ['Firebase', 'firebase', 'firebase.com firebase.google.com', 'firebase', 'firebase-tools'],
  ['Amazon', 'aws awslabs aws-samples amzn', 'amazon.com amazonaws.com api.aws', 'aws aws-sdk awslabs'],
  ['Cloudflare', 'cloudflare', 'cloudflare.com', 'cloudflare', '@cloudflare/mcp-server-cloudflare'],
  ['Vercel', 'vercel vercel-labs', 'vercel.com', 'vercel'],
  ['Netlify', 'netlify', 'netlify.com', 'netlify', '@netlify/mcp'],
  ['Heroku', 'heroku', 'heroku.com', 'heroku', '@heroku/mcp-server'],
  ['DigitalOcean', 'digitalocean digitalocean-labs', 'digitalocean.com', 'digitalocean', '@digitalocean/mcp'],
  ['Oracle', 'oracle', 'oracle.com', 'oracle'],
  ['Docker', 'docker', 'docker.com docker.io', 'docker'],
  ['HashiCorp', 'hashicorp', 'hashicorp.com', 'hashicorp'],
  ['Pulumi', 'pulumi', 'pulumi.com', 'pulumi', '@pulumi/mcp-server'],
  // Developer tools
  ['GitHub', 'github', 'github.com githubcopilot.com', 'github octokit'],
  ['GitLab', 'gitlabhq gitlab-org', 'gitlab.com', 'gitlab'],
  ['Playwright', 'microsoft', 'playwright.dev', 'playwright', '@playwright/mcp'],
  ['JetBrains', 'jetbrains', 'jetbrains.com', 'jetbrains', '@jetbrains/mcp-proxy'],
  ['Postman', 'postmanlabs', 'postman.com getpostman.com', 'postman', '@postman/postman-mcp-server'],
  ['CircleCI', 'circleci circleci-public', 'circleci.com', 'circleci', '@circleci/mcp-server-circleci'],
  ['BrowserStack', 'browserstack', 'browserstack.com', 'browserstack', '@browserstack/mcp-server'],
  ['SonarSource', 'sonarsource', 'sonarsource.com', 'sonarsource'],
  ['Snyk', 'snyk snyk-labs', 'snyk.io', 'snyk'],
  ['Semgrep', 'semgrep', 'semgrep.dev semgrep.ai', 'semgrep'],
  ['LaunchDarkly', 'launchdarkly', 'launchdarkly.com', 'launchdarkly', '@launchdarkly/mcp-server'],
  ['Auth0', 'auth0', 'auth0.com', 'auth0', '@auth0/auth0-mcp-server'],
  ['Okta', 'okta', 'okta.com', 'okta'],
  // Monitoring
  ['Sentry', 'getsentry', 'sentry.io sentry.dev', 'sentry', '@sentry/mcp-server'],
  ['Datadog', 'datadog datadog-labs', 'datadoghq.com datadoghq.eu', 'datadog'],
  ['Grafana', 'grafana', 'grafana.com', 'grafana'],
  ['Dynatrace', 'dynatrace dynatrace-oss', 'dynatrace.com', 'dynatrace dynatrace-oss'],
  ['PagerDuty', 'pagerduty', 'pagerduty.com', 'pagerduty'],
  ['PostHog', 'posthog', 'posthog.com', 'posthog'],
  // Data
  ['Supabase', 'supabase supabase-community', 'supabase.com supabase.io', 'supabase', '@supabase/mcp-server-supabase'],
  ['MongoDB', 'mongodb mongodb-js mongodb-labs', 'mongodb.com', 'mongodb-js', 'mongodb-mcp-server'],
  ['Redis', 'redis', 'redis.io redis.com', 'redis'],
  ['Neon', 'neondatabase neondatabase-labs', 'neon.tech neon.com', 'neondatabase', '@neondatabase/mcp-server-neon'],
  ['Prisma', 'prisma', 'prisma.io', 'prisma'],
  ['Upstash', 'upstash', 'upstash.com context7.com', 'upstash', '@upstash/context7-mcp'],
  ['Elastic', 'elastic', 'elastic.co', 'elastic', '@elastic/mcp-server-elasticsearch'],
  ['ClickHouse', 'clickhouse', 'clickhouse.com clickhouse.cloud', 'clickhouse'],
  ['Snowflake', 'snowflakedb snowflake-labs', 'snowflake.com', 'snowflake'],
  ['Databricks', 'databricks databrickslabs', 'databricks.com', 'databricks'],
  ['Pinecone', 'pinecone-io', 'pinecone.io', 'pinecone-database', '@pinecone-database/mcp'],
  ['Neo4j', 'neo4j neo4j-contrib neo4j-labs', 'neo4j.com', 'neo4j'],
  ['Algolia', 'algolia', 'algolia.com', 'algolia'],
  // Money
  ['Stripe', 'stripe', 'stripe.com stripe.dev', 'stripe', '@stripe/mcp @stripe/agent-toolkit'],
  ['PayPal', 'paypal', 'paypal.com', 'paypal', '@paypal/mcp'],
  ['Square', 'square', 'squareup.com', 'square', 'square-mcp-server'],
  ['Coinbase', 'coinbase', 'coinbase.com', 'coinbase'],
  ['Binance', 'binance', 'binance.com', 'binance'],
  ['Plaid', 'plaid', 'plaid.com', 'plaid'],
  ['Razorpay', 'razorpay', 'razorpay.com', 'razorpay'],
  ['Shopify', 'shopify', 'shopify.com shopify.dev', 'shopify', '@shopify/dev-mcp'],
  ['Xero', 'xeroapi', 'xero.com', 'xeroapi', '@xeroapi/xero-mcp-server'],
  // Work and messaging
  ['Notion', 'makenotion', 'notion.com notion.so', 'notionhq', '@notionhq/notion-mcp-server'],
  ['Slack', 'slackapi slackhq', 'slack.com slack.dev', 'slack'],
  ['Atlassian', 'atlassian atlassian-labs', 'atlassian.com', 'atlassian'],
  ['Linear', 'linear', 'linear.app', 'linear'],
  ['Asana', 'asana', 'asana.com', 'asana'],
  ['Airtable', 'airtable', 'airtable.com', 'airtable'],
  ['Figma', 'figma', 'figma.com', 'figma'],
  ['Canva', 'canva canva-sdks', 'canva.com canva.dev', 'canva'],
  ['Webflow', 'webflow', 'webflow.com', 'webflow', 'webflow-mcp-server'],
  ['Dropbox', 'dropbox', 'dropbox.com', 'dropbox'],
  ['Zapier', 'zapier', 'zapier.com', 'zapier'],
  ['HubSpot', 'hubspot', 'hubspot.com', 'hubspot', '@hubspot/mcp-server'],
  ['Salesforce', 'salesforce salesforcecli forcedotcom', 'salesforce.com', 'salesforce', '@salesforce/mcp'],
  ['Intercom', 'intercom', 'intercom.com intercom.io', 'intercom'],
  ['Twilio', 'twilio twilio-labs', 'twilio.com', 'twilio twilio-alpha', '@twilio-alpha/mcp'],
  ['Mailgun', 'mailgun', 'mailgun.com', 'mailgun'],
  ['Postmark', 'activecampaign', 'postmarkapp.com', 'activecampaign'],
];

const EVERYDAY = new Set([
  'Asana',
  'Brave',
  'Canva',
  'Elastic',
  'Exa',
  'Intercom',
  'Linear',
  'Neon',
  'Oracle',
  'Plaid',
  'Prisma',
  'Snowflake',
  'Square',
]);

const words = (list = ''): string[] => list.split(' ').filter(Boolean);

export const PUBLISHERS: readonly Publisher[] = ROWS.map(([name, github, domains, scopes, packages]) => ({
  name,
  github: words(github),
  domains: words(domains),
  scopes: words(scopes),
  packages: words(packages),
  everyday: EVERYDAY.has(name),
}));
