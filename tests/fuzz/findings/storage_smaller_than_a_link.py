int('1')
int('2')
