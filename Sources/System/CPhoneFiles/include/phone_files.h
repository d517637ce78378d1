// From now on no file under this folder can be opened or made. NULL ends that. The path is copied.
void phone_files_seal(const char *folder);
