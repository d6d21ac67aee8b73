/* Former names, until their last users are changed. */
#ifndef CORE_PLATFORM_OLD_NAMES_H
#define CORE_PLATFORM_OLD_NAMES_H

#define files_write file_writer_replace
#define files_writer file_writer
#define files_writer_open file_writer_open
#define files_writer_append file_writer_append
#define files_writer_abandon file_writer_abandon
#define files_clear_litter file_writer_remove_stale
#define files_log locked_file
#define files_log_open locked_file_open
#define files_log_size locked_file_size
#define files_log_read locked_file_read
#define files_log_append locked_file_append
#define files_log_close locked_file_close
#define files_log_mode locked_file_mode
#define FILES_LOG_READ LOCKED_FILE_READ
#define FILES_LOG_APPEND LOCKED_FILE_APPEND
#define files_lock locked_file
#define files_lock_try locked_file_try
#define files_lock_release locked_file_close
#define files_input input_stream
#define files_input_open stream_open
#define files_input_read stream_read
#define files_input_is_ready stream_is_ready
#define files_input_close stream_close
#define files_clock_ns system_clock_ns
#define files_clock_ms system_clock_ms
#define files_unix_time system_unix_time
#define files_sleep_ms system_sleep_ms
#define files_core_count system_core_count
#define files_random_seed system_random_seed
#define files_memory system_memory
#define files_memory_allocate system_memory_allocate
#define files_memory_free system_memory_free
#define files_memory_available system_memory_available

#define table_recipe table_spec
#define file_verdict table_file_status
#define file_verdict_text table_file_status_text
#define table_header_parse table_file_parse_header
#define FILE_GOOD TABLE_FILE_GOOD

#endif
