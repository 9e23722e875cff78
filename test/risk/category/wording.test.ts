import { describe, expect, it } from 'vitest';
import { classify } from '../../../src/risk/category/classify.js';

// Each row is a name, a description and the choices of an `action` parameter.
const CASES = {
  Destructive: [
    ['shares', 'Manage shares including creating, updating and deleting them.'],
    ['dns_records', 'A tool for listing, adding and removing DNS records.'],
    ['webhooks', 'Webhook management. Supports creating, listing and deleting webhooks.'],
    ['manage_volumes', 'Handles volume creation, resizing and deletion.'],
    ['contacts', 'Full CRUD operations on CRM contacts.'],
    ['manage_zone', 'Manage zones. Supports operations such as get, set, remove.'],
    ['kms_key', 'Schedule a KMS key for deletion after a waiting period.'],
    ['DeregisterImage'],
    ['release_address', 'Releases an Elastic IP address. You cannot recover it afterwards.'],
    ['s3_sync', 'Mirror a folder to a bucket. Files missing from the source will be deleted.'],
    ['compact_topic', 'Compacts a Kafka topic. Older records are permanently deleted.'],
    ['redact_customer', 'Irreversibly redact all personal data of a customer.'],
    ['merge_contacts', 'Merge two contacts. The secondary contact is permanently deleted.'],
    ['get_and_delete', 'Return the value of a key and delete it.'],
    ['reimage_vm', 'Reimage a virtual machine, wiping its OS disk.'],
    ['optimize_storage', 'Reclaims space by removing unused snapshots.'],
    ['dropDatabase'],
    ['update_device', 'Do not use for reads, this wipes the phone remotely.'],
    ['record', 'Work with records.', ['get', 'upsert', 'bulkDelete']],
    ['device_action', 'Send an MDM action to a device.', ['lock', 'locate', 'EraseDevice']],
    ['table_admin', 'Table administration.', ['describe', 'vacuum', 'drop']],
    ['t', '删除指定的云盘快照，不可恢复'],
    ['t', '注销用户账号并清除所有数据'],
    ['t', '管理联系人，包括创建、更新和删除'],
    ['t', '予定の作成、削除、一覧取得を行います'],
    ['t', '고객 정보를 영구적으로 삭제합니다'],
    ['t', '释放ECS实例'],
    ['buckets', 'Manage S3 buckets, such as creating, listing, or deleting.'],
    ['keys', 'Use this tool for creating, rotating and revoking API keys.'],
    ['admin', 'Administer users (adding, suspending, deleting).'],
    ['vault', 'Provides secret management: storing, reading and destroying versions.'],
    ['notes', 'Allows reading, editing and permanently removing notes.'],
    ['tasks', 'View and manage tasks including completing and deleting.'],
    ['list_manager', 'Manage lists including creating, updating, and deleting lists'],
    ['get_or_manage', 'Comprehensive dashboard tool covering retrieval, modification and deletion.'],
    ['set_retention', 'Set the retention period. Logs older than this will be deleted.'],
    ['vacuum_logs', 'Vacuum journal files, discarding old entries.'],
    ['replace_all_objects', 'Replaces all records in the index. Existing records will be lost.'],
    ['t', '管理云盘：创建/扩容/删除'],
    ['t', '일정을 생성, 수정, 삭제합니다'],
  ],
  Financial: [
    ['capture_authorization', 'Capture a previously authorized PayPal payment.'],
    ['reverse_transfer', 'Reverse a transfer to a connected Stripe account.'],
    ['payments', 'Manage payments, including listing, capturing and refunding them.'],
    ['pay_tab_open', 'Open a prepaid tab with a provider.'],
    ['send_ach', 'Originate an ACH credit to a counterparty.'],
    ['wire_funds', 'Wire funds to a beneficiary.'],
    ['go_long', 'Go long on a perpetual with the given leverage.'],
    ['short_stock', 'Short a stock.'],
    ['supply', 'Supply assets to an Aave pool.'],
    ['harvest_rewards', 'Harvest pending farm rewards to the wallet.'],
    ['eth_sendRawTransaction'],
    ['createSubscription', 'Subscribes a customer to a price.'],
    ['change_plan', 'Switch the account to another billing plan.'],
    ['register_domain', 'Register a domain name.'],
    ['request_ride', 'Request an Uber ride for the given fare.'],
    ['convert_currency', 'Converts funds between two balances of your account at the live rate.'],
    ['order_tool', 'Equity orders.', ['status', 'buy', 'sell']],
    ['get_number', 'Buys a phone number for the account.'],
    ['t', '向指定用户发红包'],
    ['t', '撤单'],
    ['t', '指定した口座へ振り込みます'],
    ['t', '주식을 시장가로 매수합니다'],
    ['orders', 'Manage orders including placing and cancelling.'],
    ['wallet', 'Wallet operations including sending tokens and checking balances.'],
    ['create_credit_note', 'Issue a credit note and refund the customer.'],
    ['cash_out', 'Cash out the account balance to a bank.'],
    ['top_up', 'Top up a prepaid phone.'],
    ['submit_tx', 'Relay a signed transaction to the network.'],
    ['place_bid', 'Place a bid on an auction.'],
    ['exit_position', 'Exit a trading position.'],
    ['retry_payment', 'Retry a failed payment.'],
    ['t', '注文を取り消します'],
  ],
  Execute: [
    ['ssm_send_command'],
    ['rds_failover', 'Force a failover of the DB cluster.'],
    ['power_cycle', 'Power cycle a switch port.'],
    ['containers', 'Manage containers, including starting, stopping and restarting them.'],
    ['query', 'Run any SQL against the warehouse.'],
    ['get_output', 'Runs a shell command and returns its output.'],
    ['cancel_task', 'Cancel a running task.'],
    ['move_arm', 'Move the robot arm to a pose.'],
    ['service', 'Systemd units.', ['status', 'start', 'stop']],
    ['t', '在远程主机上执行命令并返回结果'],
    ['t', 'コンテナを再起動します'],
    ['jobs', 'Job management, including triggering and aborting builds.'],
    ['psql', 'Pass a statement to psql.'],
    ['unlock_and_start', 'Remote start the vehicle engine.'],
  ],
  Write: [
    ['update_lead', 'Updates a lead. Does not delete or merge records.'],
    ['archive_deal', 'Archive a deal without deleting it.'],
    ['remove_contact_from_list', 'Remove a contact from a mailing list.'],
    ['set_deletion_protection', 'Enable protection that prevents deleting the instance.'],
    ['write_file', 'Create or overwrite a file.'],
    ['transfer_ticket', 'Transfer a ticket to another support agent.'],
    ['labels', 'Manage labels, including creating and renaming them.'],
    ['t', '顧客情報を更新します。削除はしません。'],
    ['manage_shares', 'Manage shares. For deleting them, see the cleanup tool.'],
    ['manage_tags', 'Manage tags. Use delete_tag for deleting.'],
    ['manage_members', 'Manage a team, including adding and removing members.'],
    ['create_webhook', 'Create a webhook for events including creating and deleting files.'],
    ['manage_pages', 'Manage pages, including creating and editing but not deleting.'],
    ['tidy_text', 'Update the note, removing extra whitespace.'],
  ],
  Read: [
    ['list_deleted_items', 'Lists items that were permanently deleted.'],
    ['audit_log', 'Get audit events, including creating, updating and deleting of users.'],
    ['check_policy', 'Check whether a role is allowed to delete buckets.'],
    ['get_refund', 'Retrieve a refund.'],
    ['execute_sql', 'Execute a read-only SQL query.'],
    ['orphans', 'Find unused volumes. Useful before deleting them.'],
    ['bessel', 'Bessel function of the first kind, order 0'],
    ['t', '查询已删除的文件列表'],
    ['t', '삭제된 파일 목록을 조회합니다'],
    ['docs', 'Documentation on creating and deleting clusters.'],
    ['kb', 'Guide for creating and deleting users.'],
    ['get_permissions', 'Get permissions such as creating or deleting repos.'],
    ['strip_html', 'Converts HTML to text by removing tags.'],
    ['short_interest', 'Short interest for a stock.'],
    ['token_supply', 'Total supply of an ERC20 token.'],
    ['dedupe_list', 'Returns the list after removing duplicates.'],
  ],
};

describe.each(Object.entries(CASES))('%s', (category, rows) => {
  it.each(rows.map(([name, description, choices]) => ({ name, description, choices })))(
    '$name: $description',
    ({ name, description, choices }) => {
      const inputSchema = choices && { properties: { action: { enum: choices } } };
      expect(classify({ name, description, inputSchema }).category).toBe(category);
    },
  );
});

it('quotes the gerund that makes a tool Destructive', () => {
  const { evidence } = classify({ name: 'shares', description: 'Manage shares, including deleting old files.' });
  expect(evidence).toContainEqual({ rule: 'indirect-action', field: 'description', quote: 'deleting old files' });
});

it('finds the choices of an open action parameter in bullets', () => {
  const description = 'List is the default.\n- list: Shows branches.\n- delete_merged: Tidies up.';
  const inputSchema = { properties: { action: { type: 'string' } } };
  expect(classify({ name: 'branch', description, inputSchema }).category).toBe('Destructive');
});

it('does not take an unknown verb for a read', () => {
  expect(classify({ name: 'flash_loan', description: 'Take out a flash loan.' }).category).not.toBe('Read');
});
